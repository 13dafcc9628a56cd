#include "core/numeric/layers.h"

#include "core/numeric/powers.h"

#include <bit>
#include <cmath>
#include <numbers>

// Highway includes this file again for each instruction set, and the compiler vectorises the plain loops for it.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numeric/layers.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rulewright::layers::HWY_NAMESPACE {

/// Within 3 parts in 10⁷, for powers from −80 to 80. It stays at those ends.
HWY_INLINE float exponential(float power)
{
    const float exponent = HWY_MIN(HWY_MAX(power, -80.0F), 80.0F) * std::numbers::log2e_v<float>;
    const float shifted = exponent + wholeRounder;
    const float x = exponent - (shifted - wholeRounder);
    float ofFraction = powerOfFraction[0];
#pragma GCC unroll 8
    for (std::size_t term = 1; term < powerOfFraction.size(); ++term)
        ofFraction = ofFraction * x + powerOfFraction[term];
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(ofFraction)
                                + (std::bit_cast<std::uint32_t>(shifted) << mantissaBits));
}

/// Numbers that decay for ever become subnormal, which some processors take a hundred times longer over.
HWY_INLINE float flushed(float value)
{
    return std::abs(value) < 1e-20F ? 0.0F : value;
}

void gelu(float* values, std::size_t count)
{
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at) {
        // Abramowitz and Stegun, 7.1.28: erfc(x) is a polynomial to the power of −16.
        const float size = std::abs(values[at]);
        const float x = size / std::numbers::sqrt2_v<float>;
        const float high = 0.0092705272F + x * (0.0001520143F + x * (0.0002765672F + x * 0.0000430638F));
        float power = 1 + x * (0.0705230784F + x * (0.0422820123F + x * high));
        power *= power;
        power *= power;
        power *= power;
        values[at] = 0.5F * (values[at] + size - size / (power * power));
    }
}

void softmax(float* values, std::size_t count, float factor)
{
    float highest = values[0];
#pragma omp simd reduction(max : highest)
    for (std::size_t at = 0; at < count; ++at)
        highest = HWY_MAX(highest, values[at]);
    float sum = 0.0F;
#pragma omp simd reduction(+ : sum)
    for (std::size_t at = 0; at < count; ++at) {
        values[at] = exponential(HWY_MAX(factor * (values[at] - highest), -40.0F));
        sum += values[at];
    }
    const float perSum = 1 / sum;
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at)
        values[at] *= perSum;
}

void logistic(float* values, std::size_t count, float slope)
{
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at)
        values[at] = 1 / (1 + exponential(HWY_MIN(-slope * values[at], 40.0F)));
}

void raisedGaussian(float* values, std::size_t count, float sharpness)
{
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at)
        values[at] = exponential(sharpness * (values[at] - 1)) + 1;
}

void addAndNormalise(float* values, std::size_t count, const float* addend, const float* gains, const float* biases,
                     float epsilon)
{
    float sum = 0.0F;
#pragma omp simd reduction(+ : sum)
    for (std::size_t at = 0; at < count; ++at) {
        values[at] += addend[at];
        sum += values[at];
    }
    const float mean = sum / static_cast<float>(count);
    float squares = 0.0F;
#pragma omp simd reduction(+ : squares)
    for (std::size_t at = 0; at < count; ++at)
        squares += (values[at] - mean) * (values[at] - mean);
    const float perDeviation = 1 / std::sqrt(squares / static_cast<float>(count) + epsilon);
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at)
        values[at] = (values[at] - mean) * perDeviation * gains[at] + biases[at];
}

ByteScale quantise(const float* values, std::size_t count, const float* factors, std::uint8_t* bytes)
{
    float lowest = 0.0F;
    float highest = 1e-20F;
#pragma omp simd reduction(min : lowest) reduction(max : highest)
    for (std::size_t at = 0; at < count; ++at) {
        const float value = values[at] * factors[at];
        lowest = HWY_MIN(lowest, value);
        highest = HWY_MAX(highest, value);
    }
    const float perStep = 255 / (highest - lowest);
    const float shift = 0.5F - lowest * perStep;
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at)
        bytes[at] = static_cast<std::uint8_t>(static_cast<int>(values[at] * factors[at] * perStep + shift));
    return {lowest, 1 / perStep};
}

void dequantise(const std::int32_t* sums, ByteScale inputs, ByteOutputs outputs, float* values, std::size_t count)
{
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at) {
        values[at] = static_cast<float>(sums[at]) * inputs.step * outputs.steps[at]
            + (inputs.lowest * outputs.weightSums[at] + outputs.biases[at]);
    }
}

void adamStep(float* weights, std::size_t count, float* gradient, float* means, float* squares, Descent descent)
{
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at) {
        const float slope = gradient[at] + descent.decay * weights[at];
        const float size = HWY_MAX(std::abs(slope), 1e-15F);
        gradient[at] = 0.0F;
        means[at] = flushed(0.9F * means[at] + 0.1F * slope);
        squares[at] = 0.999F * squares[at] + 0.001F * size * size;
        weights[at] = flushed(weights[at] - descent.rate * means[at] / (std::sqrt(squares[at]) + 1e-8F));
    }
}

void nesterovStep(float* weights, std::size_t count, float* gradient, float* velocities, Descent descent)
{
    constexpr float momentum = 0.9F;
#pragma omp simd
    for (std::size_t at = 0; at < count; ++at) {
        const float push = descent.rate * (gradient[at] + descent.decay * weights[at]);
        gradient[at] = 0.0F;
        velocities[at] = flushed(momentum * velocities[at] - push);
        weights[at] += momentum * velocities[at] - push;
    }
}

double dot(const float* first, std::size_t count, const float* second)
{
    constexpr std::size_t run = 1024; // Short enough for a float to hold its sum.
    double total = 0.0;
    for (std::size_t begin = 0; begin < count; begin += run) {
        const std::size_t end = HWY_MIN(begin + run, count);
        float sum = 0.0F;
#pragma omp simd reduction(+ : sum)
        for (std::size_t at = begin; at < end; ++at)
            sum += first[at] * second[at];
        total += sum;
    }
    return total;
}

} // namespace rulewright::layers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rulewright::layers {

HWY_EXPORT(gelu);
void gelu(std::span<float> values)
{
    HWY_DYNAMIC_DISPATCH(gelu)(values.data(), values.size());
}

HWY_EXPORT(softmax);
void softmax(std::span<float> values, float factor)
{
    HWY_DYNAMIC_DISPATCH(softmax)(values.data(), values.size(), factor);
}

HWY_EXPORT(logistic);
void logistic(std::span<float> values, float slope)
{
    HWY_DYNAMIC_DISPATCH(logistic)(values.data(), values.size(), slope);
}

HWY_EXPORT(raisedGaussian);
void raisedGaussian(std::span<float> values, float sharpness)
{
    HWY_DYNAMIC_DISPATCH(raisedGaussian)(values.data(), values.size(), sharpness);
}

HWY_EXPORT(addAndNormalise);
void addAndNormalise(std::span<float> values, const float* addend, const float* gains, const float* biases,
                     float epsilon)
{
    HWY_DYNAMIC_DISPATCH(addAndNormalise)(values.data(), values.size(), addend, gains, biases, epsilon);
}

HWY_EXPORT(quantise);
ByteScale quantise(std::span<const float> values, const float* factors, std::uint8_t* bytes)
{
    return HWY_DYNAMIC_DISPATCH(quantise)(values.data(), values.size(), factors, bytes);
}

HWY_EXPORT(dequantise);
void dequantise(const std::int32_t* sums, ByteScale inputs, ByteOutputs outputs, std::span<float> values)
{
    HWY_DYNAMIC_DISPATCH(dequantise)(sums, inputs, outputs, values.data(), values.size());
}

HWY_EXPORT(adamStep);
void adamStep(std::span<float> weights, float* gradient, float* means, float* squares, Descent descent)
{
    HWY_DYNAMIC_DISPATCH(adamStep)(weights.data(), weights.size(), gradient, means, squares, descent);
}

HWY_EXPORT(nesterovStep);
void nesterovStep(std::span<float> weights, float* gradient, float* velocities, Descent descent)
{
    HWY_DYNAMIC_DISPATCH(nesterovStep)(weights.data(), weights.size(), gradient, velocities, descent);
}

HWY_EXPORT(dot);
double dot(std::span<const float> first, const float* second)
{
    return HWY_DYNAMIC_DISPATCH(dot)(first.data(), first.size(), second);
}

void scaleToUnit(std::span<float> values)
{
    const double length = std::sqrt(dot(values, values.data()));
    for (float& value : values)
        value = length < 1e-5 ? 0.0F : static_cast<float>(value / length);
}

} // namespace rulewright::layers
#endif
