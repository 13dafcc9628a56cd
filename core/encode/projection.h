#pragma once

#include "core/numeric/dense.h"
#include "core/numeric/layers.h"

#include "core/numeric/byte_weights.h"
#include <vector>

namespace rulewright {

/// One weight matrix of a transformer, with its biases: in floats, and after quantise() in bytes.
class Projection {
public:
    enum class Outliers { InSevenBits, InEightBits }; ///< Models of format 1 have the first.

    /// A thread's room for products of bytes.
    struct Buffer {
        std::vector<std::uint8_t> bytes;
        std::vector<layers::ByteScale> scales;
        std::vector<std::int32_t> sums;
    };

    /// `weights` has a row for each output.
    Projection(std::vector<float> weights, std::vector<float> biases);

    [[nodiscard]] int outputCount() const { return static_cast<int>(m_biases.size()); }

    /// Rounds the weights to 7 bits. A few inputs have far larger values or weights than the others, and would leave
    /// those no precision, so their size is first shared between the two (Xiao and others, 2023). `sample` shows which.
    void quantise(ConstView sample, Outliers outliers);

    /// In bytes, each row has its own scale and the sums are exact, so no row's result depends on the others.
    void apply(ConstView inputs, MatrixView<float> outputs, Buffer& buffer) const;

private:
    std::vector<float> m_weights;
    std::vector<float> m_biases;
    ByteWeights m_byteWeights;
    std::vector<float> m_inputFactors;
    std::vector<float> m_steps;
    std::vector<float> m_weightSums;
};

} // namespace rulewright
