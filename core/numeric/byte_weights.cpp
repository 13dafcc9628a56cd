#include "core/numeric/byte_weights.h"
#include <algorithm>
#include <cstring>
#include <limits>
#include <oneapi/dnnl/dnnl.h>
#include <span>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace rulewright {
namespace {

constexpr int stepBytes = ByteWeights::panelOutputs * ByteWeights::stepInputs;

ByteWeights::Panel runsOf(std::span<const std::int8_t> weights)
{
    constexpr int centre = 128;
    constexpr int largestSize = std::numeric_limits<std::int16_t>::max() / centre;
    ByteWeights::Panel panel{{{}}};
    std::array<int, stepBytes / 2> sizes{};
    for (; !weights.empty(); weights = weights.subspan(stepBytes)) {
        std::array<int, stepBytes / 2> added{};
        for (std::size_t sum = 0; sum < sizes.size(); ++sum) {
            added[sum] = std::abs(weights[2 * sum]) + std::abs(weights[2 * sum + 1]);
            sizes[sum] += added[sum];
        }
        if (std::ranges::max(sizes) > largestSize) {
            panel.runs.emplace_back();
            sizes = added;
        }
        ByteWeights::Run& run = panel.runs.back();
        ++run.steps;
        for (std::size_t sum = 0; sum < sizes.size(); ++sum) {
            const int offset = centre * (weights[2 * sum] + weights[2 * sum + 1]);
            run.starts[sum] = static_cast<std::int16_t>(run.starts[sum] - offset);
            panel.starts[sum / 2] += offset;
        }
    }
    return panel;
}

#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics, modernize-avoid-c-arrays): Highway 1.0 has no product of bytes.
[[gnu::target("avx2")]] __m256i vectorAt(const void* place)
{
    return _mm256_loadu_si256(static_cast<const __m256i*>(place));
}

/// As __m256i, GCC would keep two copies of each sum, and run out of registers.
using Shorts [[gnu::vector_size(32)]] = std::int16_t;

[[gnu::target("avx2")]] void multiplyPanel(MatrixView<const std::uint8_t> rows, const ByteWeights::Panel& panel,
                                           const std::int8_t* weights, MatrixView<std::int32_t> sums)
{
    constexpr int tileRows = 5; // Their sums fill the registers.
    for (int first = 0; first < rows.rows; first += tileRows) {
        const std::uint8_t* inputs[tileRows];
        __m256i totals[tileRows][2];
        for (int row = 0; row < tileRows; ++row) {
            inputs[row] = rows.row(std::min(first + row, rows.rows - 1));
            std::memcpy(totals[row], panel.starts.data(), sizeof(panel.starts));
        }
        std::ptrdiff_t input = 0;
        for (const ByteWeights::Run& run : panel.runs) {
            Shorts left[tileRows];
            Shorts right[tileRows];
            for (int row = 0; row < tileRows; ++row) {
                left[row] = reinterpret_cast<Shorts>(vectorAt(run.starts.data()));
                right[row] = reinterpret_cast<Shorts>(vectorAt(&run.starts[ByteWeights::panelOutputs]));
            }
            const std::ptrdiff_t end = input + std::ptrdiff_t{run.steps} * ByteWeights::stepInputs;
            do {
                const __m256i leftWeights = vectorAt(weights + input * ByteWeights::panelOutputs);
                const __m256i rightWeights = vectorAt(weights + input * ByteWeights::panelOutputs + stepBytes / 2);
                for (int row = 0; row < tileRows; ++row) {
                    const __m256i four = _mm256_broadcastd_epi32(_mm_loadu_si32(inputs[row] + input));
                    left[row] += reinterpret_cast<Shorts>(_mm256_maddubs_epi16(four, leftWeights));
                    right[row] += reinterpret_cast<Shorts>(_mm256_maddubs_epi16(four, rightWeights));
                }
                input += ByteWeights::stepInputs;
            } while (input < end);
            const __m256i ones = _mm256_set1_epi16(1);
            for (int row = 0; row < tileRows; ++row) {
                totals[row][0] =
                    _mm256_add_epi32(totals[row][0], _mm256_madd_epi16(reinterpret_cast<__m256i>(left[row]), ones));
                totals[row][1] =
                    _mm256_add_epi32(totals[row][1], _mm256_madd_epi16(reinterpret_cast<__m256i>(right[row]), ones));
            }
        }
        for (int row = 0; row < std::min(tileRows, rows.rows - first); ++row)
            std::memcpy(sums.row(first + row), totals[row], sizeof(totals[row]));
    }
}
// NOLINTEND(portability-simd-intrinsics, modernize-avoid-c-arrays)
#endif

} // namespace

ByteWeights::ByteWeights(std::vector<std::int8_t> weights, int inputs)
    : m_inputs(inputs)
    , m_weights(std::move(weights))
{
    const std::size_t panelBytes = std::size_t{panelOutputs} * inputs;
    if (dnnl_get_effective_cpu_isa() != dnnl_cpu_isa_avx2 || inputs % stepInputs != 0
        || m_weights.size() % panelBytes != 0)
        return;
    std::vector<std::int8_t> rows;
    for (std::span<std::int8_t> rest = m_weights; !rest.empty(); rest = rest.subspan(panelBytes)) {
        rows.assign(rest.data(), rest.data() + panelBytes);
        auto target = rest.begin();
        for (int input = 0; input < inputs; input += stepInputs) {
            for (std::size_t start = input; start < panelBytes; start += inputs)
                target = std::copy_n(&rows[start], stepInputs, target);
        }
        m_panels.push_back(runsOf(rest.first(panelBytes)));
    }
}

void ByteWeights::multiply(MatrixView<const std::uint8_t> rows, MatrixView<std::int32_t> sums) const
{
    const MatrixView<const std::int8_t> weights{m_weights.data(), sums.columns, m_inputs};
    if (m_panels.empty())
        return rulewright::multiply(rows, weights.t(), sums);
#ifdef __x86_64__
    for (int output = 0; const Panel& panel : m_panels) {
        multiplyPanel(rows, panel, weights.row(output), sums.block(0, sums.rows, output, panelOutputs));
        output += panelOutputs;
    }
#endif
}

} // namespace rulewright
