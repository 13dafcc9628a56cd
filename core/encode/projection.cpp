#include "core/encode/projection.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

/// The root of how far each column stands out, or 1.
std::vector<float> excessOf(ConstView sample)
{
    std::vector<float> sizes(sample.columns, 1e-6F);
    for (int row = 0; row < sample.rows; ++row) {
        for (int input = 0; input < sample.columns; ++input)
            sizes[input] = std::max(sizes[input], std::abs(sample.row(row)[input]));
    }
    const float usual = std::accumulate(sizes.begin(), sizes.end(), 0.0F) / static_cast<float>(sample.columns);
    for (float& size : sizes)
        size = std::sqrt(std::max(size / usual, 1.0F));
    return sizes;
}

/// Weights get 7 bits, since small ones are faster to sum. Where an outlier would leave the others only a few levels,
/// they get up to twice as many.
float levelsPerUnit(std::span<const float> weights, Projection::Outliers outliers)
{
    constexpr float usualMeanLevel = 15.0F;
    float largest = 1e-20F;
    float total = 1e-20F;
#pragma omp simd reduction(max : largest) reduction(+ : total)
    for (std::size_t at = 0; at < weights.size(); ++at) { // NOLINT(modernize-loop-convert): OpenMP needs an index.
        largest = std::max(largest, std::abs(weights[at]));
        total += std::abs(weights[at]);
    }
    if (outliers == Projection::Outliers::InSevenBits)
        return largestByteWeight / largest;
    float largestPair = largest;
#pragma omp simd reduction(max : largestPair)
    for (std::size_t pair = 0; pair < weights.size() / 2; ++pair)
        largestPair = std::max(largestPair, std::abs(weights[2 * pair] + weights[2 * pair + 1]));
    constexpr float room = 2 * largestByteWeight;
    return std::min(std::max(usualMeanLevel * static_cast<float>(weights.size()) / total, room / 2 / largest),
                    room / largestPair);
}

} // namespace

Projection::Projection(std::vector<float> weights, std::vector<float> biases)
    : m_weights(std::move(weights))
    , m_biases(std::move(biases))
{
}

void Projection::quantise(ConstView sample, Outliers outliers)
{
    const int inputs = sample.columns;
    std::vector<float> excess = excessOf(sample);
    std::ranges::transform(excess, excessOf({m_weights.data(), outputCount(), inputs}), excess.begin(), std::divides());
    for (const float factor : excess)
        m_inputFactors.push_back(1 / factor);
    std::vector<std::int8_t> rounded(m_weights.size());
    for (int output = 0; output < outputCount(); ++output) {
        const std::span weights(m_weights.data() + std::ptrdiff_t{output} * inputs, inputs);
        std::int8_t* bytes = rounded.data() + std::ptrdiff_t{output} * inputs;
        std::ranges::transform(weights, excess, weights.begin(), std::multiplies());
        const float perStep = levelsPerUnit(weights, outliers);
        float sum = 0.0F;
#pragma omp simd reduction(+ : sum)
        for (int input = 0; input < inputs; ++input) {
            const float level = weights[input] * perStep;
            bytes[input] = static_cast<std::int8_t>(level + std::copysign(0.5F, level));
            sum += static_cast<float>(bytes[input]);
        }
        m_steps.push_back(1 / perStep);
        m_weightSums.push_back(sum / perStep);
    }
    m_byteWeights = ByteWeights(std::move(rounded), inputs);
    m_weights = std::vector<float>();
}

void Projection::apply(ConstView inputs, MatrixView<float> outputs, Buffer& buffer) const
{
    const int rows = inputs.rows;
    if (m_byteWeights.isEmpty()) {
        for (int row = 0; row < rows; ++row)
            std::ranges::copy(m_biases, outputs.row(row));
        return multiply(inputs, ConstView{m_weights.data(), outputCount(), inputs.columns}.t(), outputs, 1.0F);
    }
    const auto makeRoom = [rows](auto& values, std::size_t width) {
        values.resize(std::max(values.size(), rows * width));
        return values.data();
    };
    const MatrixView<std::uint8_t> bytes{makeRoom(buffer.bytes, inputs.columns), rows, inputs.columns};
    const MatrixView<std::int32_t> sums{makeRoom(buffer.sums, outputCount()), rows, outputCount()};
    layers::ByteScale* scales = makeRoom(buffer.scales, 1);
    for (int row = 0; row < rows; ++row)
        scales[row] = layers::quantise({inputs.row(row), m_inputFactors.size()}, m_inputFactors.data(), bytes.row(row));
    m_byteWeights.multiply(bytes, sums);
    for (int row = 0; row < rows; ++row) {
        layers::dequantise(sums.row(row), scales[row], {m_steps.data(), m_weightSums.data(), m_biases.data()},
                           {outputs.row(row), m_biases.size()});
    }
}

} // namespace rulewright
