#pragma once

#include "app/cli/invocation.h"
#include "core/advise/plan.h"
#include "core/advise/recommendation.h"

#include <QJsonObject>

namespace rulewright::cli {

/// `train` shows the recommendation too.
[[nodiscard]] QList<QCommandLineOption> recommendingOptions();
[[nodiscard]] TrainingWishes chosenWishes(const Invocation& call);
/// Nothing unless --rules is given.
[[nodiscard]] std::optional<RuleSet> loadOwnRules(const Invocation& call);
/// By the user's rules, or else the shipped ones that suit the dataset. It prints its warnings.
[[nodiscard]] Recommendation recommendFor(const std::optional<RuleSet>& rules, const Dataset& dataset,
                                          const Corpus& fitting, const Invocation& call, const Work& work);

[[nodiscard]] QJsonObject toJson(const Recommendation& advice);
void printRecommendation(const Recommendation& advice, int allDocuments);

} // namespace rulewright::cli
