#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

[[nodiscard]] std::vector<Method> kernelSvmMethods();

constexpr int mostKernelDocuments = 6000;
struct RidgeSettings {
    float sharpness = 2.0F;
    float ridge = 0.5F;
    /// A document's likeness to a class's name adds to its margin, and the model trains on its own guesses for the
    /// unlabelled documents.
    bool usesHints = false;
};

/// Class-balanced least squares with the RBF kernel, on a sample of at most that many documents. Unlike the other
/// learners, it needs dense rows of unit length.
[[nodiscard]] std::shared_ptr<const Learner> kernelRidgeLearner(const RidgeSettings& settings = {});

} // namespace rulewright
