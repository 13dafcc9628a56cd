#pragma once

#include "core/rules/rule_effects.h"
#include "core/train/model_selection.h"
#include "core/train/trust.h"

/// The main job. train(dataset) does all of it. To show the choice before the work, call its three steps:
/// prepare(), planTraining() and train().
namespace rulewright {

struct Training {
    std::shared_ptr<const Preparation> prepared;
    TrainingPlan plan;
    Model model;
    Model scoredModel; ///< As it was before it met the held-out documents.
    int documents = 0; ///< That the model was fitted on: all, unless the training was cut short.
    /// For the holdout's scoring part. Nothing that gave one was chosen or fitted on its document's label.
    Predictions predictions;
    QStringList classes; ///< What those refer to: the holdout's, then any other that was answered.
    Scores scores;
    std::optional<Scores> withoutTextRules; ///< If there are any.
    std::vector<RuleEffect> ruleEffects; ///< On the scoring part.
    ScoreReport report;
    Validated validated;
    Folds folds;
    std::vector<Attempt> attempts; ///< The winner first.
    QStringList warnings;

    [[nodiscard]] const Holdout& holdout() const { return prepared->holdout; }
    /// What the text rules add to the score, and then each one's effect. It is empty without any.
    [[nodiscard]] QStringList describeTextRules() const;
};

/// Trains the plan's pick, or the winner of its race, scores it, and fits it on the whole dataset.
///
/// Stopping, and the end of the time budget less `secondsSpent`, keep the best model so far if there is one.
[[nodiscard]] Training train(const std::shared_ptr<const Preparation>& prepared, const TrainingPlan& plan,
                             const Work& work = {}, double secondsSpent = 0.0);

[[nodiscard]] Training train(Dataset dataset, const TrainingOptions& options = {}, const Work& work = {});

} // namespace rulewright
