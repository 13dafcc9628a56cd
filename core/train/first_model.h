#pragma once

#include "core/model/model.h"
#include "core/train/options.h"
#include "core/train/recommendation.h"

namespace rulewright {

/// A model from no labels. Nothing can score it, so its confidence stays low.
struct FirstModel {
    Model model;
    std::optional<Recommendation> advice; ///< Unless the options name a recipe.
};

/// From the names and descriptions of the dataset's listed classes, and its unlabelled documents. It needs an encoder.
[[nodiscard]] FirstModel trainWithoutLabels(const Dataset& dataset, const TrainingOptions& options,
                                            const Work& work = {});

[[nodiscard]] QString noScoreWarning();

} // namespace rulewright
