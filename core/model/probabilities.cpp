#include "core/model/probabilities.h"
#include "core/numeric/layers.h"
#include <algorithm>

namespace rulewright {

void fillProbabilities(Prediction prediction, std::span<const float> logOdds, float slope,
                       std::span<float> probabilities)
{
    std::vector<float> others(probabilities.size());
    std::ranges::copy(logOdds, others.begin());
    const bool leads = others[prediction.label] >= std::ranges::max(others);
    others.erase(others.begin() + prediction.label);
    layers::softmax(others, slope);

    // A cautious confidence must not put a class ahead that the model has behind, if evening out the rest avoids it.
    const float rest = 1 - prediction.confidence;
    const float even = rest / static_cast<float>(others.size());
    const float largest = rest * std::ranges::max(others);
    const float evening = leads && largest > std::max(prediction.confidence, even)
        ? std::min((largest - prediction.confidence) / (largest - even), 1.0F)
        : 0.0F;
    for (float& share : others)
        share = std::lerp(rest * share, even, evening);
    others.insert(others.begin() + prediction.label, prediction.confidence);
    std::ranges::copy(others, probabilities.begin());
}

} // namespace rulewright
