#include "core/encode/transformer.h"

#include "core/base/parallel.h"
#include "core/encode/tensor_file.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rulewright {
namespace {

/// MPNet's, which it has from T5: near distances have their own, and far ones share theirs on a logarithmic scale.
int bucketOfDistance(int keyLessQuery)
{
    constexpr int exact = 8;
    const int distance = std::abs(keyLessQuery);
    int bucket = std::min(distance, exact);
    for (int square = 2 * exact * exact; bucket < 2 * exact - 1 && square <= distance * distance; square *= 2)
        ++bucket;
    return bucket + (keyLessQuery > 0 ? 2 * exact : 0);
}

MatrixView<float> roomIn(std::vector<float>& values, int rows, int columns)
{
    values.resize(std::max(values.size(), static_cast<std::size_t>(rows) * columns));
    return {values.data(), rows, columns};
}

} // namespace

Transformer::Transformer(EncoderFolder folder, int unpooled, const Work& work)
    : m_folder(std::move(folder))
    , m_unpooled(unpooled)
{
    TensorFile file(m_folder.weightsPath());
    m_pieces = file.read(u"embeddings.word_embeddings.weight"_s, m_folder.pieces, m_folder.width);
    m_positions = file.read(u"embeddings.position_embeddings.weight"_s, m_folder.positions, m_folder.width);
    if (m_folder.segments > 0) {
        const auto segments =
            file.read(u"embeddings.token_type_embeddings.weight"_s, m_folder.segments, m_folder.width);
        for (std::size_t at = 0; at < m_positions.size(); ++at)
            m_positions[at] += segments[at % m_folder.width];
    }
    if (m_folder.architecture->positions == Architecture::Positions::AfterPaddingAndRelative)
        readDistanceBiases(file);
    readNorm(file, u"embeddings.LayerNorm"_s);
    for (int layer = 0; layer < m_folder.layers; ++layer) {
        work.checkpoint();
        readLayer(file, layer);
    }
}

void Transformer::readLayer(TensorFile& file, int layer)
{
    const Architecture::Weights& names = m_folder.architecture->weights;
    const auto nameOf = [&](const char* part) {
        return QString::asprintf("%s.layer.%d.%s", names.prefix, layer, part);
    };
    const auto project = [&](std::span<const char* const> parts, int outputs, int inputs) {
        std::vector<float> weights = file.read(nameOf(parts.front()) + u".weight"_s, outputs, inputs);
        std::vector<float> biases = file.read(nameOf(parts.front()) + u".bias"_s, outputs);
        for (const char* part : parts.subspan(1)) {
            const std::vector<float> more = file.read(nameOf(part) + u".weight"_s, outputs, inputs);
            weights.insert(weights.end(), more.begin(), more.end());
            std::ranges::copy(file.read(nameOf(part) + u".bias"_s, outputs), std::back_inserter(biases));
        }
        m_projections.emplace_back(std::move(weights), std::move(biases));
    };
    project(names.queryKeyValue, m_folder.width, m_folder.width);
    project({&names.merge, 1}, m_folder.width, m_folder.width);
    project({&names.widen, 1}, m_folder.innerWidth, m_folder.width);
    project({&names.narrow, 1}, m_folder.width, m_folder.innerWidth);
    readNorm(file, nameOf(names.firstNorm));
    readNorm(file, nameOf(names.secondNorm));
}

void Transformer::readNorm(TensorFile& file, const QString& name)
{
    m_norms.push_back({file.read(name + u".weight"_s, m_folder.width), file.read(name + u".bias"_s, m_folder.width)});
}

void Transformer::readDistanceBiases(TensorFile& file)
{
    constexpr int buckets = 32;
    const std::vector<float> biases = file.read(u"encoder.relative_attention_bias.weight"_s, buckets, m_folder.heads);
    const ConstView ofBucket{biases.data(), buckets, m_folder.heads};
    for (int head = 0; head < m_folder.heads; ++head) {
        for (int distance = -m_folder.positions; distance < m_folder.positions; ++distance)
            m_distanceBiases.push_back(ofBucket.row(bucketOfDistance(distance))[head]);
    }
}

void Transformer::quantise(std::span<const Tokens> sample, const Work& work)
{
    std::vector<std::vector<float>> seen(m_projections.size());
    std::vector<ConstView> views(seen.size());
    Buffer buffer;
    const auto keep = [&](int projection, ConstView inputs) {
        seen[projection].assign(inputs.data, inputs.row(inputs.rows));
        views[projection] = {seen[projection].data(), inputs.rows, inputs.columns};
    };
    run(sample, m_folder.layers, buffer, work, {.ofInputs = keep});
    using enum Projection::Outliers;
    const auto outliers = m_folder.conventions == Conventions::Format1 ? InSevenBits : InEightBits;
    parallelFor(static_cast<int>(seen.size()), work,
                [&](int index) { m_projections[index].quantise(views[index], outliers); });
}

void Transformer::encode(std::span<const Tokens> batch, MatrixView<float> vectors, Buffer& buffer,
                         const Work& work) const
{
    const int width = m_folder.width;
    const auto keep = [&](int layer, ConstView states) {
        pool(batch, layer, states, vectors.block(0, vectors.rows, layer * width, width));
    };
    run(batch, vectors.columns / width, buffer, work, {.ofStates = keep});
}

void Transformer::pool(std::span<const Tokens> batch, int layer, ConstView states, MatrixView<float> vectors) const
{
    const bool isLast = layer + 1 == m_folder.layers;
    for (int text = 0, row = 0; text < std::ssize(batch); ++text) {
        const std::span<float> vector(vectors.row(text), m_folder.width);
        const int tokens = isLast && m_folder.pooling == Pooling::FirstToken ? 1 : static_cast<int>(batch[text].size());
        const int pooled = std::max(tokens - m_unpooled, 1);
        row += tokens - pooled;
        std::ranges::fill(vector, 0.0F);
        for (const int end = row + pooled; row < end; ++row)
            std::transform(vector.begin(), vector.end(), states.row(row), vector.begin(), std::plus());
        const double divisor =
            isLast && m_folder.unitLength ? std::max(std::sqrt(layers::dot(vector, vector.data())), 1e-12) : pooled;
        for (float& value : vector)
            value /= static_cast<float>(divisor);
    }
}

void Transformer::run(std::span<const Tokens> batch, int depth, Buffer& buffer, const Work& work,
                      const Observer& observe) const
{
    const int width = m_folder.width;
    int tokens = 0;
    for (const Tokens& text : batch)
        tokens += static_cast<int>(text.size());
    MatrixView<float> states = roomIn(buffer.states, tokens, width);
    embed(batch, states);

    for (int layer = 0; layer < depth; ++layer) {
        work.checkpoint();
        const auto project = [&](Stage stage, ConstView inputs, std::vector<float>& room) {
            const int index = layer * StageCount + stage;
            if (observe.ofInputs)
                observe.ofInputs(index, inputs);
            const MatrixView<float> outputs = roomIn(room, inputs.rows, m_projections[index].outputCount());
            m_projections[index].apply(inputs, outputs, buffer.bytes);
            return outputs;
        };
        const MatrixView<float> projected = project(QueryKeyValue, states, buffer.wide);
        const bool firstOnly = layer + 1 == m_folder.layers && m_folder.pooling == Pooling::FirstToken;
        const MatrixView<float> mixed =
            roomIn(buffer.mixed, firstOnly ? static_cast<int>(batch.size()) : tokens, width);
        for (int text = 0, first = 0; text < std::ssize(batch); ++text) {
            const auto length = static_cast<int>(batch[text].size());
            attend(projected.block(first, length, 0, 3 * width),
                   firstOnly ? mixed.block(text, 1, 0, width) : mixed.block(first, length, 0, width), buffer.attention);
            if (firstOnly && text > 0)
                std::copy_n(states.row(first), width, states.row(text));
            first += length;
        }
        states.rows = mixed.rows;
        addAndNormalise(2 * layer + 1, states, project(Merge, mixed, buffer.update));
        const MatrixView<float> wide = project(Widen, states, buffer.wide);
        layers::gelu({wide.data, wide.row(wide.rows)});
        addAndNormalise(2 * layer + 2, states, project(Narrow, wide, buffer.update));
        if (observe.ofStates)
            observe.ofStates(layer, states);
    }
}

void Transformer::embed(std::span<const Tokens> batch, MatrixView<float> states) const
{
    const int width = m_folder.width;
    const ConstView pieces{m_pieces.data(), m_folder.pieces, width};
    const ConstView positions{m_positions.data(), m_folder.positions, width};
    int row = 0;
    for (const Tokens& text : batch) {
        for (int position = m_folder.padding; const int token : text) {
            std::copy_n(pieces.row(token), width, states.row(row));
            addAndNormalise(0, states.block(row++, 1, 0, width),
                            positions.block(token == m_folder.padding ? token : ++position, 1, 0, width));
        }
    }
}

void Transformer::attend(ConstView queryKeyValue, MatrixView<float> mixed, std::vector<float>& room) const
{
    const int length = queryKeyValue.rows;
    const int headWidth = m_folder.width / m_folder.heads;
    const MatrixView<float> weights = roomIn(room, mixed.rows, length);
    const float root = std::sqrt(static_cast<float>(headWidth));
    const ConstView distanceBiases{m_distanceBiases.data(), m_folder.heads, 2 * m_folder.positions};
    for (int column = 0; column < m_folder.width; column += headWidth) {
        for (int row = 0; row < weights.rows && !m_distanceBiases.empty(); ++row) {
            const float* biases = distanceBiases.row(column / headWidth) + m_folder.positions - row;
            std::transform(biases, biases + length, weights.row(row), [=](float bias) { return bias * root; });
        }
        multiply(queryKeyValue.block(0, mixed.rows, column, headWidth),
                 queryKeyValue.block(0, length, m_folder.width + column, headWidth).t(), weights,
                 m_distanceBiases.empty() ? 0.0F : 1.0F);
        for (int row = 0; row < weights.rows; ++row)
            layers::softmax({weights.row(row), weights.row(row + 1)}, 1 / root);
        multiply(weights, queryKeyValue.block(0, length, 2 * m_folder.width + column, headWidth),
                 mixed.block(0, mixed.rows, column, headWidth));
    }
}

void Transformer::addAndNormalise(int norm, MatrixView<float> states, ConstView addend) const
{
    for (int row = 0; row < states.rows; ++row) {
        layers::addAndNormalise({states.row(row), states.row(row + 1)}, addend.row(row), m_norms[norm].gains.data(),
                                m_norms[norm].biases.data(), m_folder.epsilon);
    }
}

} // namespace rulewright
