#pragma once

#include "core/dataset/split.h"
#include "core/learn/scoring.h"

#include <QStringList>

namespace rulewright {

/// It holds the true value 19 times in 20.
struct Interval {
    double low = 0.0;
    double high = 0.0;
};

[[nodiscard]] Interval wilsonInterval(double right, double documents);

/// What a score is worth.
struct ScoreReport {
    Interval accuracy; ///< From Wilson's.
    Interval macroF1; ///< From a bootstrap.
    /// Of always giving the commonest label of the training documents.
    double majorityAccuracy = 0.0;
    double majorityMacroF1 = 0.0;
    double designEffect = 1.0;
};

/// Copies are right or wrong together. This is by how much that raises the variance of a score (Kish, 1965).
[[nodiscard]] double designEffectOf(const DuplicateGroups& copies, const Predictions& predictions,
                                    std::span<const int> truth);

/// The intervals are for the model that is saved. Unless the test was separate, that has seen more documents than
/// the one that was scored.
[[nodiscard]] ScoreReport reportOn(const Scores& scores, std::span<const int> trainingClassSizes,
                                   Holdout::Kind scoredOn = Holdout::Kind::SeparateTest, double designEffect = 1.0);

/// Such as "Right on 80 of 100 held-out documents".
[[nodiscard]] QString describeRight(const Scores& scores, Holdout::Kind scoredOn);

/// Accuracy and macro F1, each with its interval and its baseline.
[[nodiscard]] QStringList describeScores(const Scores& scores, const ScoreReport& report);

/// What is left if the rows under a confidence are set aside for review.
struct Coverage {
    double share = 0.0;
    double accuracy = 0.0; ///< Unknown if no row is left.
    int documents = 0; ///< That are left.
    Interval interval; ///< Of the accuracy.

    /// Such as "labels 80% at 95% accuracy", with the count and the interval.
    [[nodiscard]] QString describe() const;
};

[[nodiscard]] Coverage coverageAt(double threshold, const Predictions& predictions, std::span<const int> truth);

} // namespace rulewright
