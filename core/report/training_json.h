#pragma once

#include "core/train/evaluation.h"
#include "core/train/first_model.h"
#include "core/train/training.h"

#include <QJsonArray>
#include <QJsonObject>

/// What the command line and the library report of models. docs/command-line.md lists the keys.
namespace rulewright {

/// The confidences at which a report gives the share labelled and its accuracy.
inline constexpr std::array shownThresholds{0.5, 0.7, 0.8, 0.9, 0.95};

[[nodiscard]] QJsonArray asJson(Interval interval);
[[nodiscard]] QJsonObject toJson(const Recommendation& advice);
/// `notes` are the warnings from before the training.
[[nodiscard]] QJsonObject toJson(const Training& training, const QStringList& notes);
[[nodiscard]] QJsonObject toJson(const FirstModel& first, const QStringList& warnings);
[[nodiscard]] QJsonObject toJson(const Scores& scores);
[[nodiscard]] QJsonArray toJson(const std::vector<RecipeResult>& results);

} // namespace rulewright
