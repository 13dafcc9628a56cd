#include "core/model/label_chooser.h"

#include "core/base/parallel.h"
#include "core/numeric/lbfgs.h"

#include <algorithm>
#include <numeric>

namespace rulewright {
namespace {

constexpr float usualTotalWeight = 3.0F;

/// One document's weighted margins.
class MarginSums {
public:
    MarginSums(const LabelChooser& chooser, std::span<const Margins> margins)
        : m_chooser(chooser)
        , m_margins(margins)
        , m_sums(chooser.biases.size())
    {
    }

    void read(int document)
    {
        std::ranges::fill(m_sums, 0.0F);
        for (auto weight = m_chooser.weights.begin(); const Margins& ofModel : m_margins) {
            std::transform(m_sums.begin(), m_sums.end(), ofModel.of(document).begin(), m_sums.begin(),
                           [share = *weight++](float sum, float own) { return sum + share * own; });
        }
        m_first = std::ranges::max_element(m_sums) - m_sums.begin();
        m_second = m_first == 0 ? 1 : 0;
        for (std::size_t label = 0; label < m_sums.size(); ++label)
            m_second = label != m_first && m_sums[label] > m_sums[m_second] ? label : m_second;
    }

    [[nodiscard]] float of(std::size_t label) const { return m_sums[label]; }
    [[nodiscard]] std::size_t rivalOf(std::size_t label) const { return label == m_first ? m_second : m_first; }
    [[nodiscard]] float chanceOf(std::size_t label) const
    {
        return confidenceOfLead(m_chooser.scales[label] * of(label) - m_chooser.rivalry * of(rivalOf(label))
                                + m_chooser.biases[label]);
    }

private:
    const LabelChooser& m_chooser;
    std::span<const Margins> m_margins;
    std::vector<float> m_sums;
    std::size_t m_first = 0;
    std::size_t m_second = 0;
};

/// The search's point holds the square root of each weight, so that none turns negative, then the rivalry and a common
/// bias, and then how each label's scale and bias depart from the usual. Those are pulled towards 0.
class ChooserFit {
public:
    ChooserFit(LabelChooser& chooser, const LabelChooser::Examples& examples, bool keepsShares)
        : m_chooser(chooser)
        , m_examples(examples)
        , m_shares(keepsShares ? chooser.weights : std::vector<float>())
        , m_models(chooser.weights.size())
        , m_labels(chooser.biases.size())
        , m_point(m_models + 2 + 2 * m_labels)
    {
        std::ranges::transform(chooser.weights, m_point.begin(),
                               [=](float weight) { return keepsShares ? 1.0F : std::sqrt(weight); });
    }

    void run()
    {
        constexpr int steps = 60;
        minimiseByLbfgs(m_point, std::bind_front(&ChooserFit::meanLoss, this), steps, {});
        unpack();
    }

private:
    [[nodiscard]] std::size_t scaleAt(std::size_t label) const { return m_models + 2 + 2 * label; }

    void unpack()
    {
        for (std::size_t model = 0; model < m_models; ++model)
            m_chooser.weights[model] =
                m_shares.empty() ? m_point[model] * m_point[model] : m_point[0] * m_point[0] * m_shares[model];
        m_chooser.rivalry = m_point[m_models];
        for (std::size_t label = 0; label < m_labels; ++label) {
            m_chooser.scales[label] = std::exp(m_point[scaleAt(label)]);
            m_chooser.biases[label] = m_point[m_models + 1] + m_point[scaleAt(label) + 1];
        }
    }

    /// The slopes of the weights are those of their values, not of their roots.
    double addSlopes(MarginSums& sums, int document, std::vector<double>& slopes) const
    {
        sums.read(document);
        double loss = 0.0;
        for (std::size_t label = 0; label < m_labels; ++label) {
            const bool isThere = m_examples.sets.has(m_examples.truth[document], static_cast<int>(label));
            const float chance = sums.chanceOf(label);
            const float error = chance - (isThere ? 1.0F : 0.0F);
            const std::size_t rival = sums.rivalOf(label);
            loss -= std::log(std::max(isThere ? chance : 1 - chance, 1e-12F));
            for (std::size_t model = 0; model < m_models; ++model) {
                const std::span<const float> own = m_examples.margins[model].of(document);
                slopes[model] += error * (m_chooser.scales[label] * own[label] - m_chooser.rivalry * own[rival]);
            }
            slopes[m_models] -= error * sums.of(rival);
            slopes[m_models + 1] += error;
            slopes[scaleAt(label)] += error * sums.of(label) * m_chooser.scales[label];
            slopes[scaleAt(label) + 1] += error;
        }
        return loss;
    }

    double addPenalty(std::vector<double>& slopes) const
    {
        double penalty = 0.0;
        const auto pull = [&](std::size_t at, double excess, double stiffness) {
            penalty += stiffness * excess * excess / 2;
            slopes[at] += stiffness * excess;
        };
        for (std::size_t model = 0; model < m_models; ++model)
            pull(model, m_chooser.weights[model] - usualTotalWeight / static_cast<float>(m_models), 2.0);
        pull(m_models, m_point[m_models], 10.0);
        pull(m_models + 1, m_point[m_models + 1], 0.5);
        for (std::size_t label = 0; label < m_labels; ++label) {
            pull(scaleAt(label), m_point[scaleAt(label)], 20.0);
            pull(scaleAt(label) + 1, m_point[scaleAt(label) + 1], 2.0);
        }
        return penalty;
    }

    double meanLoss(std::vector<float>& gradient)
    {
        constexpr std::size_t marginsWorthThreads = 4000;
        unpack();
        const std::size_t documents = m_examples.truth.size();
        const int parts = documents * m_labels < marginsWorthThreads ? 1 : 8;
        std::vector<std::vector<double>> ofParts(parts, std::vector<double>(m_point.size()));
        std::vector<double> losses(parts);
        parallelFor(parts, {}, [&](int part) {
            MarginSums sums(m_chooser, m_examples.margins);
            double loss = 0.0;
            for (std::size_t at = documents * part / parts; at < documents * (part + 1) / parts; ++at)
                loss += addSlopes(sums, static_cast<int>(at), ofParts[part]);
            losses[part] = loss;
        });
        std::vector<double> slopes(m_point.size());
        const double loss = std::accumulate(losses.begin(), losses.end(), addPenalty(slopes));
        for (const std::vector<double>& ofPart : ofParts)
            std::ranges::transform(slopes, ofPart, slopes.begin(), std::plus());

        const double ofAll = std::inner_product(m_shares.begin(), m_shares.end(), slopes.begin(), 0.0);
        for (std::size_t model = 0; model < m_models; ++model)
            slopes[model] = 2 * m_point[model] * (m_shares.empty() ? slopes[model] : model == 0 ? ofAll : 0.0);
        const auto count = static_cast<double>(documents + 1);
        std::ranges::transform(slopes, gradient.begin(),
                               [=](double slope) { return static_cast<float>(slope / count); });
        return loss / count;
    }

    LabelChooser& m_chooser;
    const LabelChooser::Examples& m_examples;
    const std::vector<float> m_shares; ///< Empty unless they are kept.
    const std::size_t m_models;
    const std::size_t m_labels;
    std::vector<float> m_point;
};

/// From each document's chance and truth. Half of a document counts as each, since the chance is far less noisy.
float thresholdForF1(std::vector<std::pair<float, bool>> documents)
{
    constexpr double lowest = 0.1; // Below it, a label that cannot be learned would stand on every other document.
    const auto worthOf = [](const std::pair<float, bool>& each) {
        return (each.first + (each.second ? 1.0 : 0.0)) / 2;
    };
    std::ranges::sort(documents, std::greater());
    const double actual = std::transform_reduce(documents.begin(), documents.end(), 0.0, std::plus(), worthOf);
    double right = 0.0;
    double best = 0.0;
    for (int chosen = 0; const auto& document : documents) {
        right += worthOf(document);
        best = std::max(best, 2 * right / (actual + ++chosen));
    }
    return static_cast<float>(std::max(best / 2, lowest));
}

} // namespace

LabelChooser LabelChooser::meanOf(const std::vector<float>& shares, int labels)
{
    LabelChooser chooser{shares, 0.0F, std::vector(labels, 1.0F), std::vector(labels, 0.0F), std::vector(labels, 0.5F)};
    const float total = std::reduce(shares.begin(), shares.end());
    for (float& weight : chooser.weights)
        weight *= usualTotalWeight / total;
    return chooser;
}

void LabelChooser::fit(const Examples& examples, bool keepsShares, Objective objective)
{
    ChooserFit(*this, examples, keepsShares).run();
    if (objective != Objective::MacroF1)
        return;
    std::vector<std::vector<std::pair<float, bool>>> ofLabels(biases.size());
    MarginSums sums(*this, examples.margins);
    for (int document = 0; document < std::ssize(examples.truth); ++document) {
        sums.read(document);
        for (int label = 0; label < std::ssize(ofLabels); ++label)
            ofLabels[label].emplace_back(sums.chanceOf(label), examples.sets.has(examples.truth[document], label));
    }
    std::ranges::transform(ofLabels, thresholds.begin(), thresholdForF1);
}

void LabelChooser::fillChances(std::span<const Margins> margins, int document, std::span<float> chances) const
{
    MarginSums sums(*this, margins);
    sums.read(document);
    for (std::size_t label = 0; label < chances.size(); ++label)
        chances[label] = sums.chanceOf(label);
}

Prediction LabelChooser::choose(std::span<const float> chances, const QStringList& labels, ClassIndex& classes) const
{
    const bool isAnyChosen = !std::ranges::equal(chances, thresholds, std::less());
    const auto forced = isAnyChosen || allowsNone ? -1 : std::ranges::max_element(chances) - chances.begin();
    QStringList chosen;
    float confidence = 1.0F;
    for (int label = 0; label < labels.size(); ++label) {
        const bool isChosen = chances[label] >= thresholds[label] || label == forced;
        confidence *= isChosen ? chances[label] : 1 - chances[label];
        if (isChosen)
            chosen.append(labels[label]);
    }
    return {classes.add(spellSet(chosen)), confidence};
}

Record LabelChooser::save() const
{
    Record record;
    record.put("weights", weights);
    record.put("rivalry", double{rivalry});
    record.put("scales", scales);
    record.put("biases", biases);
    record.put("thresholds", thresholds);
    record.put("allowsNone", allowsNone);
    return record;
}

LabelChooser LabelChooser::load(const Record& saved, int models, int labels)
{
    return {saved.numbers("weights", models),    static_cast<float>(saved.number("rivalry")),
            saved.numbers("scales", labels),     saved.numbers("biases", labels),
            saved.numbers("thresholds", labels), saved.flag("allowsNone")};
}

} // namespace rulewright
