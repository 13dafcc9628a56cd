#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

/// The predicted class has the confidence. The others share the rest by their log-odds, or evenly without any.
void fillProbabilities(Prediction prediction, std::span<const float> logOdds, float slope,
                       std::span<float> probabilities);

} // namespace rulewright
