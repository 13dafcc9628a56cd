#pragma once

#include "core/advise/contest.h"
#include "core/advise/trust.h"

namespace rulewright {

struct Training {
    Model model;
    Model scoredModel; ///< As it was before it met the held-out documents.
    int documents = 0; ///< That the model was fitted on: all, unless the training was cut short.
    /// Of a model that was chosen and fitted without the holdout's scoring part, on that part.
    Predictions predictions;
    Scores scores;
    ScoreReport report;
    Validated validated;
    std::vector<Attempt> attempts; ///< The winner first.
    QString verdict;
    QStringList warnings;
};

/// Chooses among the plan's candidates within the holdout's fitting part, scores the winner on the other part, and
/// fits it on the whole dataset. `holdout` must come from `dataset`, and `corpus` from the holdout's fitting part.
///
/// Stopping, and the end of the time budget less `secondsSpent`, keep the best model so far if there is one.
[[nodiscard]] Training train(const TrainingPlan& plan, const Dataset& dataset, const Holdout& holdout,
                             const Corpus& corpus, const Settings& settings, const Work& work = {},
                             double secondsSpent = 0.0);

/// Such as "the rules' pick".
[[nodiscard]] QString roleName(Role role);

} // namespace rulewright
