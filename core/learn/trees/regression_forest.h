#pragma once

#include "core/base/work.h"
#include "core/numeric/dense_matrix.h"

#include <span>

namespace rulewright {

/// A feature's value in each row. An unknown one is never below a threshold.
using FeatureColumn = std::vector<double>;

struct ForestSettings {
    int trees = 100;
    int leastLeaf = 1;
    double featureShare = 0.3; ///< Of those that a node tries.
    /// Random thresholds, on a sample drawn without replacement (Geurts and others, 2006). Otherwise the best
    /// thresholds, on a bootstrap sample (Breiman, 2001).
    bool isExtremelyRandom = false;
    std::uint64_t seed = 0;
};

/// Regression trees on dense features, with several targets at once.
class RegressionForest {
public:
    /// Only the first rows, which have targets, are learned from. All rows of the columns are placed in leaves.
    RegressionForest(std::span<const FeatureColumn> columns, const DenseMatrix& targets, const ForestSettings& settings,
                     const Work& work = {});

    enum class Trees { All, OutOfBag };
    /// For each row of the columns, the mean of `values` over the sampled rows that share its leaves. `values` has a
    /// row for each row with targets. Those targets themselves give the forest's predictions.
    [[nodiscard]] DenseMatrix smooth(const DenseMatrix& values, Trees trees = Trees::All) const;
    /// For each row with targets, how much it counts in the leaves of the rows that `weights` stress.
    [[nodiscard]] std::vector<float> spread(std::span<const float> weights) const;
    /// What each feature's splits took off the squared error.
    [[nodiscard]] std::vector<double> importances() const;

private:
    struct Tree {
        std::vector<int> leafOf; ///< For each row of the columns.
        std::vector<int> sample;
        std::vector<int> leafSizes;
        std::vector<double> gains;
    };
    class Grower;

    std::vector<Tree> m_trees;
};

} // namespace rulewright
