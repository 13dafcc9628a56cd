#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

[[nodiscard]] std::vector<Method> naiveBayesMethods();
[[nodiscard]] std::shared_ptr<const Learner> gaussianBayesLearner();

} // namespace rulewright
