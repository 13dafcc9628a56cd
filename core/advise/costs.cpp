#include "core/advise/costs.h"

#include "core/encode/catalogue.h"
#include "core/learn/learners.h"

#include <algorithm>
#include <set>

namespace rulewright {

CostModel::CostModel(const Dataset& dataset, const Settings& settings)
    : m_dataset(dataset)
    , m_settings(settings)
{
    // A long text repeats its words, and a row stores each once.
    constexpr double halfRepeatedAt = 2500;
    for (int text = 0; text < dataset.size(); ++text) {
        const auto bytes = static_cast<double>(dataset.texts[text].size());
        m_distinctBytes += bytes / std::sqrt(1 + 3 * bytes / halfRepeatedAt);
    }
}

double CostModel::seconds(const Methods& methods, int folds) const
{
    std::set<const Representation*> inputs;
    std::set<const Learner*> learners;
    double total = 0.0;
    for (const Method* part : partsOf(methods)) {
        total += inputs.insert(part->input).second ? readingOf(*part->input).seconds : 0.0;
        total += learners.insert(part->learner.get()).second ? secondsToFit(*part, folds) : 0.0;
    }
    return total;
}

bool CostModel::fitsInMemory(const Methods& methods) const
{
    // One representation is held at a time, but the weights of every part stay, and saving copies them.
    constexpr double mostCells = 150e6;
    constexpr double mostWeights = 120e6;
    double weights = 0.0;
    for (const Method* part : partsOf(methods)) {
        const double cells = readingOf(*part->input).cells;
        if (cells > mostCells)
            return false;
        const double vocabulary = 2 * std::pow(cells, 0.72); // Heaps' law.
        weights += isBlendable(*part) && !needsEncoder(*part) ? vocabulary * scoreCount() : 0.0;
    }
    return weights <= mostWeights;
}

double CostModel::scoreCount() const
{
    return m_dataset.classes.size() == 2 ? 1.0 : static_cast<double>(m_dataset.classes.size());
}

const CostModel::Reading& CostModel::readingOf(const Representation& input) const
{
    const auto known = m_readings.find(&input);
    return known != m_readings.end() ? known->second : m_readings.emplace(&input, estimateReading(input)).first->second;
}

CostModel::Reading CostModel::estimateReading(const Representation& input) const
{
    if (input.ownEncoder.isEmpty()) {
        const double cells = m_distinctBytes
            * (&input == &characterTfidf()  ? 2.8
                   : &input == &pairTfidf() ? 0.35
                                            : 0.1);
        return {cells, 20e-9 * static_cast<double>(m_dataset.texts.byteCount()) + 35e-9 * cells};
    }
    constexpr double bytesPerToken = 4.0;
    constexpr double productsPerSecond = 150e9;
    const EncoderFolder encoder = findEncoder(m_settings.encoder.isEmpty() ? input.ownEncoder : m_settings.encoder);
    double tokens = 0.0;
    for (int text = 0; text < m_dataset.size(); ++text)
        tokens +=
            std::min<double>(2 + double(m_dataset.texts[text].size()) / bytesPerToken, encoder.tokenising.mostTokens);
    return {static_cast<double>(m_dataset.size()) * encoder.width,
            tokens * encoder.layers * encoder.width * (4.0 * encoder.width + 2.0 * encoder.innerWidth)
                / productsPerSecond};
}

double CostModel::secondsToFit(const Method& part, int folds) const
{
    const double documents = m_dataset.size();
    const double cells = readingOf(*part.input).cells;
    const double columns = scoreCount() * (folds + 1);
    switch (part.learner->growth) {
    case Growth::Lanes:
        // A larger set needs more passes, and leaves the processor's cache.
        return 6e-9 * part.learner->cost * cells * std::ceil(columns / 8)
            * std::clamp(std::pow(documents / 4000, 0.4), 1.0, 4.0);
    case Growth::SampledKernel: {
        const double support = std::min<double>(documents, mostKernelDocuments);
        return 1.5e-11 * support * (cells + 30 * support * std::max(columns, 25.0) + documents * columns);
    }
    case Growth::Square:
        return 3e-10 * part.learner->cost * documents * documents * (folds + 1);
    case Growth::Linear:
        break;
    }
    return 1e-7 * part.learner->cost * cells * (folds + 1);
}

} // namespace rulewright
