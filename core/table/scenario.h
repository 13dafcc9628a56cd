#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace rulewright {

/// Features that one computation yields, at one cost.
struct FeatureStep {
    QString name;
    QStringList provides;
    QStringList needs;
    bool isDefault = true;
};

/// What an ASlib scenario says beyond its scores and features.
struct Scenario {
    /// In PAR10, an instance that is not solved within the cutoff costs this many cutoffs.
    static constexpr double penalty = 10.0;

    QString measure; ///< Empty for a table of datasets.
    std::optional<double> cutoff; ///< With one, scores are PAR10 and rules may pick schedules.
    std::vector<FeatureStep> steps;
    bool chargesFeatures = true;

    [[nodiscard]] bool hasFeatureCosts() const { return cutoff && chargesFeatures && !steps.empty(); }
    /// The places of those that a feature takes, each after those that it needs.
    [[nodiscard]] std::vector<int> stepsFor(const QString& feature) const;
    /// Whether a selector may use it. Where features are free, all may be used.
    [[nodiscard]] bool offers(const QString& feature) const;

    /// Without the cutoff.
    [[nodiscard]] QJsonObject toObject() const;
    [[nodiscard]] static Scenario from(const QJsonObject& object);
};

} // namespace rulewright
