#pragma once

#include <cstdint>
#include <span>

/// The loops of neural networks, compiled for several instruction sets and chosen at run time. None needs padding.
namespace rulewright::layers {

/// x Φ(x), within 3 parts in 10⁷ of x.
void gelu(std::span<float> values);

/// values = e^(factor × values), scaled to a sum of 1.
void softmax(std::span<float> values, float factor);

/// values = 1 / (1 + e^(−slope × values))
void logistic(std::span<float> values, float slope);

/// values = e^(sharpness × (values − 1)) + 1
void raisedGaussian(std::span<float> values, float sharpness);

/// values = (values + addend), standardised, × gains + biases
void addAndNormalise(std::span<float> values, const float* addend, const float* gains, const float* biases,
                     float epsilon);

/// A byte b stands for lowest + step × b.
struct ByteScale {
    float lowest = 0.0F;
    float step = 0.0F;
};

/// Rounds values × factors to 256 even levels.
ByteScale quantise(std::span<const float> values, const float* factors, std::uint8_t* bytes);

/// What turns the sums of a product of bytes back into numbers, for each output.
struct ByteOutputs {
    const float* steps; ///< Of its weights.
    const float* weightSums;
    const float* biases;
};

void dequantise(const std::int32_t* sums, ByteScale inputs, ByteOutputs outputs, std::span<float> values);

struct Descent {
    float rate = 0.0F;
    float decay = 0.0F; ///< The gradient of the penalty is decay × weight.
};

/// These take one step, and clear the gradient. Adam's rate must include its correction for bias.
void adamStep(std::span<float> weights, float* gradient, float* means, float* squares, Descent descent);
void nesterovStep(std::span<float> weights, float* gradient, float* velocities, Descent descent);

[[nodiscard]] double dot(std::span<const float> first, const float* second);
/// Zeros, and what only rounding tells from them, become zeros.
void scaleToUnit(std::span<float> values);

} // namespace rulewright::layers
