#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

/// Predictions, and if they were asked for, each one's probability of every class.
struct Answers {
    Predictions predictions;
    std::vector<float> probabilities; ///< Text after text. Those of a text without a label are 0.
};

/// The predicted class has the confidence. The others share the rest by their log-odds, or evenly without any.
void fillProbabilities(Prediction prediction, std::span<const float> logOdds, float slope,
                       std::span<float> probabilities);

} // namespace rulewright
