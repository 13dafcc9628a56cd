#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

[[nodiscard]] std::vector<Method> kernelSvmMethods();

constexpr int mostKernelDocuments = 6000;
/// Class-balanced least squares with the RBF kernel, on a sample of at most that many documents. Unlike the other
/// learners, it needs dense rows of unit length.
[[nodiscard]] std::shared_ptr<const Learner> kernelRidgeLearner();

} // namespace rulewright
