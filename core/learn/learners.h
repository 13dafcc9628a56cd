#pragma once

#include "core/learn/linear_learner.h"
#include "core/learn/network.h"
#include "core/learn/tree_grower.h"

/// The learners that more than one pool could use. Each reads sparse and dense rows alike.
namespace rulewright {

enum class Metric { Manhattan, Euclidean, Cosine };

/// Its variants are values of k.
[[nodiscard]] std::shared_ptr<const Learner> neighbourLearner(Metric metric);
/// One that may split on any word.
[[nodiscard]] std::shared_ptr<const Learner> treeLearner(Criterion criterion, int depth);
/// 200 trees, each on a bootstrap sample and with √ words to choose from at a node (Breiman, 2001).
[[nodiscard]] std::shared_ptr<const Learner> forestLearner(Criterion criterion, int depth);
[[nodiscard]] std::shared_ptr<const Learner> networkLearner(const NetworkSettings& settings);
[[nodiscard]] std::shared_ptr<const Learner> gaussianBayesLearner();

constexpr int mostKernelDocuments = 6000;
/// Class-balanced least squares with the RBF kernel, on a sample of at most that many documents. Unlike the others,
/// it needs dense rows of unit length.
[[nodiscard]] std::shared_ptr<const Learner> kernelRidgeLearner();

} // namespace rulewright
