#pragma once

#include "core/learn/classifier.h"

#include <array>

/// Each of these is defined in the file of its name, and listed in pool.cpp.
namespace rulewright {

inline constexpr std::array<double, 3> valuesOfC{0.1, 1.0, 10.0};

[[nodiscard]] std::vector<Method> naiveBayesMethods();
[[nodiscard]] std::vector<Method> neighboursMethods();
[[nodiscard]] std::vector<Method> decisionTreeMethods();
[[nodiscard]] std::vector<Method> logisticRegressionMethods();
[[nodiscard]] std::vector<Method> linearSvmMethods();
[[nodiscard]] std::vector<Method> kernelSvmMethods();
// These two are in ehhr_pool.cpp.
[[nodiscard]] std::vector<Method> ehhrTfidfMethods();
[[nodiscard]] std::vector<Method> ehhrBertMethods();
// These three are in extended_pool.cpp.
[[nodiscard]] std::vector<Method> nGramMethods();
[[nodiscard]] std::vector<Method> sentenceMethods();
[[nodiscard]] std::vector<Method> blendMethods();

} // namespace rulewright
