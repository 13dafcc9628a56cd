#include "core/learn/classifier.h"

#include <algorithm>

namespace rulewright {

Margins Margins::select(std::span<const int> kept) const
{
    Margins selected(0, m_classes);
    selected.m_values.reserve(kept.size() * m_classes);
    for (const int document : kept)
        std::ranges::copy(of(document), std::back_inserter(selected.m_values));
    return selected;
}

void Margins::add(const Margins& other, float weight)
{
    m_classes = other.m_classes;
    m_values.resize(other.m_values.size());
    std::ranges::transform(m_values, other.m_values, m_values.begin(),
                           [=](float sum, float value) { return sum + weight * value; });
}

Prediction predictionOf(std::span<const float> margins)
{
    const auto winner = std::ranges::max_element(margins);
    float rival = std::numeric_limits<float>::lowest();
    for (auto other = margins.begin(); other != margins.end(); ++other)
        rival = other == winner ? rival : std::max(rival, *other);
    return {static_cast<int>(winner - margins.begin()), confidenceOfLead(*winner - rival)};
}

Predictions predictionsOf(const Margins& margins)
{
    Predictions predictions(margins.documents());
    for (int document = 0; document < margins.documents(); ++document)
        predictions[document] = predictionOf(margins.of(document));
    return predictions;
}

} // namespace rulewright
