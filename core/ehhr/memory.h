#pragma once

#include "core/base/numbers.h"
#include "core/features/meta_features.h"

namespace rulewright {

/// What EHHR's six classifiers read.
enum class EhhrInput { Tfidf, Bert };

/// "tfidf" and "bert".
[[nodiscard]] QStringList ehhrInputIds();
[[nodiscard]] QStringList ehhrMethodIds(EhhrInput input);

struct FeatureWeight {
    QString feature;
    double lowest = 0.0;
    double highest = 0.0;
    double usual = 0.0; ///< Stands in where the feature is unknown.
    double weight = 0.0;

    /// From 0 to 1 over the range that was learned from. A value far outside counts as a little outside.
    [[nodiscard]] double scaled(double value) const;
};

struct RankedMethod {
    QString method;
    double score = 0.0; ///< Its mean in the cluster.
    QString setting; ///< The one that was most often best there, if it has any.

    /// The id that trains it with that setting.
    [[nodiscard]] QString tunedId() const { return setting.isEmpty() ? method : method + u':' + setting; }
};

struct Cluster {
    double centre = 0.0;
    std::vector<RankedMethod> ranking; ///< The best first.
};

struct RememberedDataset {
    QString name;
    FeatureValues features;
    double measured = unknown; ///< Its mean score. It is unknown for a dataset that was only advised on.
};

struct EhhrAdvice {
    double predicted = 0.0; ///< The mean score of six classifiers: how easy the dataset is, not what a model gets.
    int cluster = 0;
    std::vector<RankedMethod> ranking;
    QString difficulty; ///< Says so, and names the cluster.
    QStringList warnings;
};

/// What EHHR has learned (Almas and others, 2022), and the datasets that it has met.
struct Memory {
    EhhrInput input = EhhrInput::Tfidf;
    std::vector<FeatureWeight> weights;
    double intercept = 0.0;
    double penalty = 0.0;
    std::vector<Cluster> clusters; ///< The hardest datasets' first.
    std::vector<RememberedDataset> datasets;
    double unseenError = unknown;

    [[nodiscard]] QStringList features() const;
    /// Each feature's share of the absolute weights, the largest first.
    [[nodiscard]] std::vector<std::pair<QString, double>> importance() const;
    /// The weighted sum, which may lie outside 0 to 1.
    [[nodiscard]] double weightedSum(const FeatureValues& values) const;
    [[nodiscard]] double predict(const FeatureValues& values) const;
    /// The one with the nearest centre.
    [[nodiscard]] int clusterOf(double score) const;
    /// By its measured score, or else by the predicted one.
    [[nodiscard]] int clusterOf(const RememberedDataset& dataset) const;
    /// Such as "harder datasets".
    [[nodiscard]] QString clusterName(int cluster) const;

    /// The paper's Algorithm 3, but for its last step.
    [[nodiscard]] EhhrAdvice advise(const FeatureValues& values) const;
    /// The last step. It takes the place of an earlier dataset of the name, unless that was measured.
    /// Returns whether anything changed.
    bool remember(const QString& name, const FeatureValues& values);
    /// A copy that also remembers those of `others` that were never measured.
    [[nodiscard]] Memory with(const std::vector<RememberedDataset>& others) const;
};

} // namespace rulewright
