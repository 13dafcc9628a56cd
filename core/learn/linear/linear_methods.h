#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

[[nodiscard]] std::vector<Method> logisticRegressionMethods();
[[nodiscard]] std::vector<Method> linearSvmMethods();

} // namespace rulewright
