#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

enum class Metric { Manhattan, Euclidean, Cosine };

[[nodiscard]] std::vector<Method> neighboursMethods();
/// Its variants are values of k.
[[nodiscard]] std::shared_ptr<const Learner> neighbourLearner(Metric metric);

} // namespace rulewright
