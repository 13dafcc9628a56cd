#include "core/train/costs.h"

#include "core/dataset/split.h"
#include "core/encode/catalogue.h"
#include "core/model/fitting.h"
#include "core/train/cross_fitting.h"

#include "core/text/token_estimate.h"
#include <algorithm>
#include <set>

namespace rulewright {

double secondsToEncode(const Methods& methods, const Texts& texts, const Settings& settings)
{
    constexpr double productsPerSecond = 240e9;
    constexpr double otherWork = 1000; // Attention and the like, as so many products for each value of a token.
    std::map<std::tuple<QString, int, int>, int> deepest;
    for (const Method* part : methods) {
        const Pass& pass = part->input->pass;
        if (const QString encoder = part->input->encoderIn(settings); !encoder.isEmpty()) {
            int& depth = deepest[{encoder, pass.tokens, pass.windows}];
            depth = std::max(depth, pass.depth);
        }
    }
    double products = 0.0;
    for (const auto& [reading, depth] : deepest) {
        const auto& [name, mostTokens, windows] = reading;
        const EncoderFolder encoder = findEncoder(name);
        const Pass pass = encoder.limited({depth, mostTokens, windows});
        const double tokens = estimatedTokens(texts, pass.tokens * pass.windows);
        products += tokens * pass.depth * encoder.width * (4.0 * encoder.width + 2.0 * encoder.innerWidth + otherWork);
    }
    return products / productsPerSecond;
}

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
    double total = m_share * secondsToEncode(methods, m_dataset.texts, m_settings);
    for (const Method* part : methods) {
        total += inputs.insert(part->input).second ? readingOf(*part->input).seconds : 0.0;
        Workload workload = readingOf(*part->input).workload;
        workload.folds = folds;
        workload.variants = static_cast<int>(std::ranges::count(methods, part->learner, &Method::learner));
        total +=
            learners.insert(part->learner.get()).second ? std::min(part->learner->seconds(workload), mostForEach) : 0.0;
    }
    return total;
}

double CostModel::secondsToScore(const Recipes& recipes) const
{
    Recipes plain;
    Recipes fitted;
    Methods points;
    for (const Recipe& recipe : availableAmong(recipes, m_settings)) {
        (recipe.as<FittedBlend>() != nullptr ? fitted : plain).push_back(recipe);
        if (const auto* tuned = recipe.as<TunedMethod>(); tuned != nullptr && m_settings.fullGrid)
            points.insert(points.end(), tuned->grid.begin(), tuned->grid.end());
    }
    const double limit = m_settings.timeLimit.value_or(INFINITY);
    return seconds(partsOf(plain), 0, limit) + seconds(points, 0, limit)
        + seconds(partsOf(fitted), FoldPlan::toFitWeights(m_dataset).validated, limit);
}

double CostModel::bytes(const Methods& methods, int folds) const
{
    // One representation is held at a time, but every part's model and margins stay.
    const double withMargins = thesisScoringShare * (1 + folds); // The held-out fifth, and as many in each fold.
    double models = 0.0;
    double margins = 0.0;
    double working = 0.0;
    for (const Method* part : methods) {
        const bool hasMargins = bool(part->learner->crossFit);
        Workload workload = readingOf(*part->input).workload;
        workload.folds = hasMargins ? folds : 0;
        const Footprint footprint = part->learner->footprint(workload);
        const bool stays = hasMargins || methods.size() == 1;
        models += stays ? footprint.model + 100 * workload.words : 0.0;
        margins += hasMargins ? 4 * withMargins * workload.documents * workload.classes : 0.0;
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
    const double counting = 20e-9 * m_share * static_cast<double>(m_dataset.texts.byteCount()) + 35e-9 * workload.cells;
    return {workload, input.ownEncoder.isEmpty() ? counting : 10e-9 * workload.cells};
}

} // namespace rulewright
