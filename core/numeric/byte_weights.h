#pragma once

#include "core/numeric/dense.h"
#include <array>
#include <vector>

namespace rulewright {

/// A matrix of small weights, laid out for exact products with rows of bytes.
///
/// Without VNNI, oneDNN widens every pair of products to 32 bits, which takes half of AVX2's multipliers. Here a run
/// of products is summed in 16 bits first, for as long as the weights prove that no input can overflow it.
class ByteWeights {
public:
    ByteWeights() = default;
    /// `weights` has a row of `inputs` for each output, within the limits of largestByteWeight.
    ByteWeights(std::vector<std::int8_t> weights, int inputs);

    [[nodiscard]] bool isEmpty() const { return m_weights.empty(); }
    /// sums = rows × the transposed weights
    void multiply(MatrixView<const std::uint8_t> rows, MatrixView<std::int32_t> sums) const;

    static constexpr int panelOutputs = 16;
    static constexpr int stepInputs = 4;

    /// Each of its 16-bit sums takes two inputs of a step.
    struct Run {
        std::array<std::int16_t, std::size_t{2} * panelOutputs> starts{}; ///< They centre the sums' range on 0.
        int steps = 0;
    };
    struct Panel {
        std::vector<Run> runs;
        std::array<std::int32_t, panelOutputs> starts{}; ///< They take back those of the runs.
    };

private:
    int m_inputs = 0;
    std::vector<std::int8_t> m_weights; ///< With panels: by panel, step, output and input.
    std::vector<Panel> m_panels; ///< Empty where oneDNN is at least as fast.
};

} // namespace rulewright
