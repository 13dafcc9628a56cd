#include "core/encode/sentence_vectors.h"
#include "core/encode/vector_cache.h"
#include "core/numeric/layers.h"
#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

using Scaling = VectorLayout::Scaling;

Texts withSingleSpaces(const Texts& texts)
{
    Texts result;
    for (int text = 0; text < texts.size(); ++text)
        result.append(toQString(texts[text]).simplified().toStdString());
    return result;
}

std::vector<float> rawVectors(const Encoder& encoder, const VectorLayout& layout, const Texts& texts, const Work& work)
{
    const int count = layout.layerCountIn(encoder.folder());
    std::vector<float> vectors;
    vectors.reserve(std::size_t(texts.size()) * count * encoder.width());
    const auto keep = [&](int, ConstView layers) {
        for (int layer = layers.rows - 1 - (count - 1) * layout.every; layer < layers.rows; layer += layout.every)
            vectors.insert(vectors.end(), layers.row(layer), layers.row(layer + 1));
    };
    forEachCachedVector(encoder, layout.pass, layout.scaling == Scaling::Standardised ? withSingleSpaces(texts) : texts,
                        work, keep);
    return vectors;
}

std::vector<double> columnMeans(ConstView rows, const std::function<double(float value, int column)>& term)
{
    std::vector<double> means(rows.columns);
    for (int row = 0; row < rows.rows; ++row) {
        for (int column = 0; column < rows.columns; ++column)
            means[column] += term(rows.row(row)[column], column) / rows.rows;
    }
    return means;
}

/// One over each column's deviation. That of few texts is unsure, and some columns never change, so each variance is
/// drawn towards its layer's mean.
std::vector<float> factorsFor(ConstView rows, const std::vector<double>& mean, int layerWidth)
{
    constexpr double priorTexts = 50;
    constexpr double leastShare = 0.01;
    const std::vector<double> variances =
        columnMeans(rows, [&](float value, int column) { return (value - mean[column]) * (value - mean[column]); });
    std::vector<float> factors;
    for (std::span rest(variances); !rest.empty(); rest = rest.subspan(layerWidth)) {
        const double usual = std::reduce(rest.begin(), rest.begin() + layerWidth, 1e-9) / layerWidth;
        for (const double own : rest.first(layerWidth))
            factors.push_back(static_cast<float>(
                1 / std::sqrt(std::lerp(own, usual, priorTexts / (priorTexts + rows.rows)) + leastShare * usual)));
    }
    return factors;
}

} // namespace

SentenceVectors::SentenceVectors(EncoderReference encoder, VectorLayout layout, std::vector<float> mean,
                                 std::vector<float> factors)
    : m_encoder(std::move(encoder))
    , m_layout(layout)
    , m_mean(std::move(mean))
    , m_factors(std::move(factors))
{
}

Vectorised SentenceVectors::fit(const Encoder& encoder, VectorLayout layout, const Texts& texts, const Texts& others,
                                const Work& work)
{
    layout.pass = encoder.folder().limited(layout.pass);
    layout.layers = layout.layerCountIn(encoder.folder());
    Texts all = texts;
    all.append(others);
    std::vector<float> vectors = rawVectors(encoder, layout, all, work);
    const ConstView rows{vectors.data(), all.size(), layout.layers * encoder.width()};
    const std::vector<double> mean = columnMeans(rows, [](float value, int) { return value; });
    const auto fitted = std::make_shared<const SentenceVectors>(
        EncoderReference::to(encoder), layout, std::vector<float>(mean.begin(), mean.end()),
        layout.scaling == Scaling::Standardised ? factorsFor(rows, mean, encoder.width()) : std::vector<float>());
    vectors.resize(texts.size() * mean.size());
    return {fitted, fitted->scaled(std::move(vectors))};
}

std::shared_ptr<const SentenceVectors> SentenceVectors::load(const Record& saved, Scaling scaling)
{
    VectorLayout layout{scaling};
    std::vector<float> mean = saved.numbers("mean", Record::anyCount);
    std::vector<float> factors;
    if (saved.has("scaling")) {
        layout = {Scaling{saved.integer("scaling", 0, static_cast<int>(Scaling::Standardised))},
                  {saved.integer("depth", 1, mostLayers), saved.integer("tokens", 2, Pass().tokens),
                   saved.integer("windows", 1, mostWindows)},
                  saved.integer("layers", 1, mostLayers),
                  saved.integer("every", 1, mostLayers)};
        factors = saved.numbers("factors", layout.scaling == Scaling::Standardised ? std::ssize(mean) : 0);
    }
    Record::require(!mean.empty() && mean.size() % layout.layers == 0);
    const EncoderReference encoder = EncoderReference::load(saved, static_cast<int>(mean.size()) / layout.layers);
    return std::make_shared<const SentenceVectors>(encoder, layout, std::move(mean), std::move(factors));
}

std::shared_ptr<const SentenceVectors> SentenceVectors::withEncoder(const QString& name) const
{
    EncoderReference moved = m_encoder;
    moved.name = name;
    return std::make_shared<const SentenceVectors>(moved, m_layout, m_mean, m_factors);
}

SparseMatrix SentenceVectors::transform(const Texts& texts, const Work& work) const
{
    const std::shared_ptr<const Encoder> encoder = m_encoder.open();
    if (m_layout.layerCountIn(encoder->folder()) != m_layout.layers)
        throw Error(Tr::tr("The model reads layers that its encoder lacks. Train it anew."));
    return scaled(rawVectors(*encoder, m_layout, texts, work));
}

void SentenceVectors::markKnown(const Texts& texts, const SparseMatrix& /*rows*/, std::vector<bool>& known) const
{
    std::shared_ptr<const Encoder> encoder;
    for (int text = 0; text < texts.size(); ++text) {
        if (known[text])
            continue;
        encoder = encoder ? encoder : m_encoder.open();
        known[text] = encoder->tokeniser().knowsAWordOf(texts[text]);
    }
}

Record SentenceVectors::save() const
{
    Record record = m_encoder.save();
    record.put("scaling", static_cast<int>(m_layout.scaling));
    record.put("depth", m_layout.pass.depth);
    record.put("tokens", m_layout.pass.tokens);
    record.put("windows", m_layout.pass.windows);
    record.put("layers", m_layout.layers);
    record.put("every", m_layout.every);
    record.put("mean", m_mean);
    record.put("factors", m_factors);
    return record;
}

SparseMatrix SentenceVectors::scaled(std::vector<float> vectors) const
{
    for (std::size_t start = 0; start < vectors.size(); start += m_encoder.width) {
        const std::span<float> layer(&vectors[start], m_encoder.width);
        const std::size_t column = start % m_mean.size();
        std::transform(layer.begin(), layer.end(), &m_mean[column], layer.begin(), std::minus());
        if (!m_factors.empty())
            std::transform(layer.begin(), layer.end(), &m_factors[column], layer.begin(), std::multiplies());
        const auto length = static_cast<float>(std::sqrt(m_layout.layers * layers::dot(layer, layer.data())));
        if (m_layout.scaling != Scaling::Centred && length > 0.0F)
            std::ranges::transform(layer, layer.begin(), [=](float value) { return value / length; });
    }
    return SparseMatrix::dense(std::move(vectors), width());
}

} // namespace rulewright
