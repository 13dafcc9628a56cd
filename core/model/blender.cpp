#include "core/model/blender.h"

#include "core/base/parallel.h"
#include "core/numeric/layers.h"
#include "core/numeric/lbfgs.h"

#include <algorithm>
#include <numeric>

namespace rulewright {
namespace {

constexpr int mostClassesToMix = 10;

/// One document's way through a blender.
class Blending {
public:
    Blending(const Blender& blender, std::span<const Margins> margins)
        : m_blender(blender)
        , m_margins(margins)
        , m_means(margins.front().classes())
        , m_odds(m_means.size())
    {
    }

    /// Each class's log-odds, until the next call.
    std::vector<float>& oddsOf(int document)
    {
        std::ranges::fill(m_means, 0.0F);
        std::ranges::fill(m_odds, 0.0F);
        std::ranges::copy(m_blender.biases, m_odds.begin());
        const float share = 1 / static_cast<float>(m_margins.size());
        for (std::size_t model = 0; model < m_margins.size(); ++model) {
            const std::span<const float> margins = m_margins[model].of(document);
            const float weight = m_blender.weights[model];
            for (std::size_t label = 0; label < margins.size(); ++label) {
                m_odds[label] += weight * margins[label];
                m_means[label] += share * margins[label];
            }
        }
        for (std::size_t label = 0; label < m_odds.size() && !m_blender.mixing.empty(); ++label)
            m_odds[label] +=
                std::inner_product(m_means.begin(), m_means.end(), &m_blender.mixing[label * m_means.size()], 0.0F);
        return m_odds;
    }

    /// Returns the document's cross-entropy. The gradient lists the weights, the biases and the mixing.
    double addGradient(int document, int truth, std::vector<double>& gradient)
    {
        std::vector<float>& errors = oddsOf(document);
        layers::softmax(errors, 1.0F);
        const double loss = -std::log(errors[truth]);
        errors[truth] -= 1;
        auto slope = gradient.begin();
        for (const Margins& margins : m_margins)
            *slope++ += layers::dot(margins.of(document), errors.data());
        for (const float error : errors)
            *slope++ += error;
        for (std::size_t label = 0; label < errors.size() && !m_blender.mixing.empty(); ++label) {
            for (const float mean : m_means)
                *slope++ += errors[label] * mean;
        }
        return loss;
    }

private:
    const Blender& m_blender;
    std::span<const Margins> m_margins;
    std::vector<float> m_means;
    std::vector<float> m_odds;
};

/// The weights are pulled towards each other, and all else towards 0, so that a few documents change little.
double addPenalty(const std::vector<float>& point, std::size_t models, std::size_t classes,
                  std::vector<double>& gradient)
{
    constexpr double usualTotal = 2.0;
    const double total = std::accumulate(point.data(), point.data() + models, 0.0);
    double penalty = 0.05 * (total - usualTotal) * (total - usualTotal);
    for (std::size_t at = 0; at < point.size(); ++at) {
        const double stiffness = at < models ? 10.0 : at < models + classes ? 1.0 : 20.0;
        const double excess = point[at] - (at < models ? total / static_cast<double>(models) : 0.0);
        penalty += stiffness * excess * excess / 2;
        gradient[at] += stiffness * excess + (at < models ? 0.1 * (total - usualTotal) : 0.0);
    }
    return penalty;
}

/// With little signal, the folds' margins can by chance point away from the truth. The fit would then turn the models
/// round, though they are right about the documents that they know.
void keepVotesPositive(Blender& blender)
{
    constexpr float leastTotal = 0.5F;
    const float fitted = std::accumulate(blender.weights.begin(), blender.weights.end(), 0.0F);
    const float total = std::max(fitted, leastTotal);
    for (float& weight : blender.weights)
        weight += (total - fitted) / static_cast<float>(blender.weights.size());
    // A class's margin must raise its own odds by clearly more than any other's.
    const std::size_t classes = blender.biases.size();
    float mostForRival = 0.0F;
    for (std::size_t at = 0; at < blender.mixing.size(); ++at)
        mostForRival = std::max(mostForRival, blender.mixing[at] - blender.mixing[at % classes * (classes + 1)]);
    for (float& share : blender.mixing)
        share *= std::min(1.0F, total / 2 / std::max(mostForRival, 1e-6F));
}

std::vector<float> offsetsFor(std::span<const int> classSizes, float strength)
{
    std::vector<float> offsets;
    for (const int size : classSizes)
        offsets.push_back(-strength * std::log(static_cast<float>(size)));
    return offsets;
}

int winnerAmong(const std::vector<float>& odds, const std::vector<float>& offsets)
{
    const auto merit = [&](int label) { return odds[label] + (offsets.empty() ? 0.0F : offsets[label]); };
    int winner = 0;
    for (int label = 1; label < std::ssize(odds); ++label)
        winner = merit(label) > merit(winner) ? label : winner;
    return winner;
}

/// Half of each document counts as its label, and half as the blend's own belief, which is far less noisy.
std::vector<float> tuneOffsets(Blending& blending, std::span<const int> truth, std::span<const int> classSizes)
{
    struct Choice {
        std::vector<float> offsets;
        std::vector<double> right;
        std::vector<double> predicted;
    };
    std::vector<double> actual(classSizes.size());
    std::vector<Choice> choices;
    for (int tenths = 0; tenths <= 10; ++tenths)
        choices.push_back({offsetsFor(classSizes, static_cast<float>(tenths) / 10), actual, actual});
    for (int document = 0; document < std::ssize(truth); ++document) {
        const std::vector<float>& odds = blending.oddsOf(document);
        std::vector<float> shares = odds;
        layers::softmax(shares, 1.0F);
        shares[truth[document]] += 1;
        std::ranges::transform(actual, shares, actual.begin(), [](double sum, float share) { return sum + share / 2; });
        for (Choice& choice : choices) {
            const int winner = winnerAmong(odds, choice.offsets);
            choice.right[winner] += shares[winner] / 2;
            ++choice.predicted[winner];
        }
    }
    const auto sumOfF1 = [&](const Choice& choice) {
        double sum = 0.0;
        for (std::size_t label = 0; label < actual.size(); ++label)
            sum += choice.right[label] / (actual[label] + choice.predicted[label] + 1e-9);
        return sum;
    };
    return std::ranges::max_element(choices, {}, sumOfF1)->offsets;
}

} // namespace

Blender Blender::meanOf(std::vector<float> shares)
{
    const float total = std::accumulate(shares.begin(), shares.end(), 0.0F);
    for (float& share : shares)
        share /= total;
    return {std::move(shares)};
}

Blender Blender::fit(std::span<const Margins> margins, std::span<const int> truth, std::span<const int> classSizes,
                     Objective objective, const Work& work)
{
    constexpr int steps = 40;
    constexpr std::size_t marginsWorthThreads = 4000;
    const int parts = truth.size() * classSizes.size() < marginsWorthThreads ? 1 : 8;
    const std::size_t classes = classSizes.size();
    const std::size_t models = margins.size();
    Blender blender{std::vector<float>(models), std::vector<float>(classes),
                    std::vector<float>(classes > 2 && classes <= mostClassesToMix ? classes * classes : 0)};
    // The search moves the square roots of the weights, so that none turns negative.
    std::vector point(models, std::sqrt(2 / static_cast<float>(models)));
    point.resize(models + classes + blender.mixing.size());
    std::vector<float> values;
    const auto unpack = [&] {
        values = point;
        for (float& root : std::span(values).first(models))
            root *= root;
        auto value = values.begin();
        for (std::vector<float>* field : {&blender.weights, &blender.biases, &blender.mixing})
            std::ranges::generate(*field, [&] { return *value++; });
    };
    const auto meanLoss = [&](std::vector<float>& gradient) {
        unpack();
        std::vector<std::vector<double>> slopes(parts, std::vector<double>(point.size()));
        std::vector<double> losses(parts);
        parallelFor(parts, work.quiet(), [&](int part) {
            Blending blending(blender, margins);
            double loss = part == 0 ? addPenalty(values, models, classes, slopes[part]) : 0.0;
            for (std::size_t at = truth.size() * part / parts; at < truth.size() * (part + 1) / parts; ++at)
                loss += blending.addGradient(static_cast<int>(at), truth[at], slopes[part]);
            losses[part] = loss;
        });
        const auto count = static_cast<double>(truth.size() + 1);
        std::ranges::fill(gradient, 0.0F);
        for (const std::vector<double>& ofPart : slopes)
            std::ranges::transform(gradient, ofPart, gradient.begin(),
                                   [=](float sum, double slope) { return static_cast<float>(sum + slope / count); });
        for (std::size_t model = 0; model < models; ++model)
            gradient[model] *= 2 * point[model];
        return std::accumulate(losses.begin(), losses.end(), 0.0) / count;
    };
    minimiseByLbfgs(point, meanLoss, steps, work);
    unpack();
    keepVotesPositive(blender);
    if (objective == Objective::MacroF1) {
        Blending blending(blender, margins);
        blender.offsets = tuneOffsets(blending, truth, classSizes);
    }
    return blender;
}

Predictions Blender::decide(std::span<const Margins> margins) const
{
    Predictions predictions(margins.front().documents());
    Blending blending(*this, margins);
    for (int document = 0; document < std::ssize(predictions); ++document) {
        std::vector<float>& odds = blending.oddsOf(document);
        const int winner = winnerAmong(odds, offsets);
        layers::softmax(odds, 1.0F);
        predictions[document] = {winner, odds[winner]};
    }
    return predictions;
}

std::vector<float> Blender::logOddsOf(std::span<const Margins> margins, int document) const
{
    return Blending(*this, margins).oddsOf(document);
}

Record Blender::save() const
{
    Record record;
    record.put("weights", weights);
    record.put("biases", biases);
    record.put("mixing", mixing);
    record.put("offsets", offsets);
    return record;
}

Blender Blender::load(const Record& saved, int models, int classes)
{
    const auto allOrNone = [&](const char* name, qint64 count) {
        std::vector<float> values = saved.numbers(name, Record::anyCount);
        Record::require(values.empty() || std::ssize(values) == count);
        return values;
    };
    return {saved.numbers("weights", models), allOrNone("biases", classes),
            allOrNone("mixing", qint64{classes} * classes), allOrNone("offsets", classes)};
}

} // namespace rulewright
