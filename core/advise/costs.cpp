#include "core/advise/costs.h"

#include "core/dataset/split.h"
#include "core/encode/catalogue.h"
#include "core/learn/fitting.h"
#include "core/learn/learners.h"

#include <algorithm>
#include <set>

namespace rulewright {

CostModel::CostModel(const Dataset& dataset, const Settings& settings, double share)
    : m_dataset(dataset)
    , m_settings(settings)
    , m_share(share)
{
}

double CostModel::seconds(const Methods& methods, int folds, double mostForEach) const
{
    std::set<const Representation*> inputs;
    std::set<const Learner*> learners;
    double total = 0.0;
    for (const Method* part : partsOf(methods)) {
        total += inputs.insert(part->input).second ? readingOf(*part->input).seconds : 0.0;
        total += learners.insert(part->learner.get()).second ? std::min(secondsToFit(*part, folds), mostForEach) : 0.0;
    }
    return total;
}

double CostModel::secondsToScore(const Methods& methods) const
{
    const Methods available = availableAmong(methods, m_settings);
    Methods points;
    for (const Method* method : available) {
        for (const Method& point : method->grid)
            points.push_back(&point);
    }
    const double limit = m_settings.timeLimit.value_or(INFINITY);
    return seconds(available, 0, limit) + (m_settings.fullGrid ? seconds(points, 0, limit) : 0.0);
}

double CostModel::bytes(const Methods& methods, int folds) const
{
    // One representation is held at a time, but every part's model and margins stay.
    const double withMargins = thesisScoringShare * (1 + folds); // The held-out fifth, and as many in each fold.
    double models = 0.0;
    double margins = 0.0;
    double working = 0.0;
    for (const Method* part : partsOf(methods)) {
        Workload workload = readingOf(*part->input).workload;
        workload.folds = isBlendable(*part) ? folds : 0;
        const Footprint footprint = part->learner->footprint(workload);
        const bool stays = isBlendable(*part) || methods.size() == 1;
        models += stays ? footprint.model + 100 * workload.words : 0.0;
        margins += isBlendable(*part) ? 4 * withMargins * workload.documents * workload.classes : 0.0;
        working = std::max(working, workload.bytesToRead() + footprint.with(1));
    }
    // There is a model with and one without the held-out documents, and saving makes two copies.
    return bytesToHold(m_dataset) + std::max(2 * (models + margins) + working, 4 * models);
}

const CostModel::Reading& CostModel::readingOf(const Representation& input) const
{
    const auto known = m_readings.find(&input);
    return known != m_readings.end() ? known->second : m_readings.emplace(&input, estimateReading(input)).first->second;
}

CostModel::Reading CostModel::estimateReading(const Representation& input) const
{
    Workload workload = input.foresee(m_dataset, m_settings);
    workload.documents *= m_share;
    workload.cells *= m_share;
    if (input.ownEncoder.isEmpty())
        return {workload, 20e-9 * m_share * static_cast<double>(m_dataset.texts.byteCount()) + 35e-9 * workload.cells};

    constexpr double bytesPerToken = 4.0;
    constexpr double productsPerSecond = 150e9;
    const EncoderFolder encoder = findEncoder(m_settings.encoder.isEmpty() ? input.ownEncoder : m_settings.encoder);
    double tokens = 0.0;
    for (int text = 0; text < m_dataset.size(); ++text)
        tokens +=
            std::min<double>(2 + double(m_dataset.texts[text].size()) / bytesPerToken, encoder.tokenising.mostTokens);
    return {workload,
            m_share * tokens * encoder.layers * encoder.width * (4.0 * encoder.width + 2.0 * encoder.innerWidth)
                / productsPerSecond};
}

double CostModel::secondsToFit(const Method& part, int folds) const
{
    const double documents = m_share * m_dataset.size();
    const double cells = readingOf(*part.input).workload.cells;
    const double columns = readingOf(*part.input).workload.scores() * (folds + 1);
    switch (part.learner->growth) {
    case Growth::Lanes:
        // A larger set needs more passes, and leaves the processor's cache.
        return 6e-9 * part.learner->cost * cells * std::ceil(columns / 8)
            * std::clamp(std::pow(documents / 4000, 0.4), 1.0, 4.0);
    case Growth::SampledKernel: {
        const double support = std::min<double>(documents, mostKernelDocuments);
        return 1.5e-11 * support * (cells + 30 * support * std::max(columns, 25.0) + documents * columns);
    }
    case Growth::Tree:
        return 6e-9 * part.learner->cost * cells * std::sqrt(documents / 5000) * (folds + 1);
    case Growth::Square:
        return 6e-11 * part.learner->cost * documents * documents * (folds + 1);
    case Growth::Linear:
        break;
    }
    return 1e-7 * part.learner->cost * cells * (folds + 1);
}

} // namespace rulewright
