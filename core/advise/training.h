#pragma once

#include "core/dataset/split.h"
#include "core/learn/model.h"
#include "core/learn/scoring.h"

namespace rulewright {

struct Training {
    Model model; ///< Fitted on every document of the dataset.
    /// Of a model that was fitted without the holdout's scoring part, on that part.
    Predictions predictions;
    Scores scores;
    QStringList warnings;
};

/// Scores a method on the holdout, then fits it on the whole dataset.
/// `holdout` must come from `dataset`, and `corpus` from the holdout's fitting part.
[[nodiscard]] Training train(const Method& method, const Dataset& dataset, const Holdout& holdout, const Corpus& corpus,
                             const Settings& settings, const Work& work = {});

} // namespace rulewright
