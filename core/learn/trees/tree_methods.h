#pragma once

#include "core/learn/trees/tree_grower.h"

namespace rulewright {

[[nodiscard]] std::vector<Method> decisionTreeMethods();

/// One that may split on any word.
[[nodiscard]] std::shared_ptr<const Learner> treeLearner(Criterion criterion, int depth);
/// 200 trees, each on a bootstrap sample and with √ words to choose from at a node (Breiman, 2001).
[[nodiscard]] std::shared_ptr<const Learner> forestLearner(Criterion criterion, int depth);

} // namespace rulewright
