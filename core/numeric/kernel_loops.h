#pragma once

#include "core/numeric/kernel.h"
#include "core/numeric/simd.h"

#include <cstdint>
#include <utility>

/// The inner loops of kernel SVMs. Their arrays are padded, as in simd.h.
namespace rulewright::simd {

/// Dot products from 0 to 1 with up to 65,536 documents, in 16 bits each. Waiting for them takes most of a solver's
/// time, and the rounding is a hundredth of its tolerance.
struct PackedDots {
    static constexpr int one = 0xffff;

    const std::uint16_t* columns = nullptr; ///< Null if every product is there, zeros included.
    const std::uint16_t* values = nullptr;
    int size = 0;
};

void packDots(const float* dots, int count, std::uint16_t* packed);
void packColumns(const int* columns, int count, std::uint16_t* packed);

/// dots = kernel(dots)
void applyKernel(const Kernel& kernel, float* dots, int count);
/// target += factor × kernel(dots). On the way it asks the processor for as many cells from `next`.
void addKernel(const Kernel& kernel, const PackedDots& dots, float factor, float* target, const std::uint16_t* next);
[[nodiscard]] float sumKernel(const Kernel& kernel, const PackedDots& dots);

/// Where the dual problem of an SVM stands.
struct DualState {
    float* slopes; ///< Of the objective: each target ±1, less its decision value without the bias.
    const float* freedom; ///< 1 if a coefficient can only rise, −1 if it can only fall, 0 if both. NaN pads.
    int size;
};

struct SlopeBounds {
    float rising; ///< Among coefficients that can rise.
    float falling; ///< Among coefficients that can fall.
};

/// Between duplicates the objective has no curvature, and with the sigmoid kernel it may have less.
constexpr float leastCurvature = 1e-12F;

/// The largest rising and the smallest falling slope.
[[nodiscard]] SlopeBounds findExtremes(const DualState& state);

/// Lists the coefficients that can rise with a slope above its bound, and those that can fall with one below.
/// Returns how many there are of each.
std::pair<int, int> findViolators(const DualState& state, SlopeBounds bounds, int* rising, int* falling);

/// The largest size of a problem for stepAndChoose().
constexpr int mostToChooseFrom = 512;

/// slopes += change × (added − taken), over whole vectors. Returns the coefficients that then have the largest rising
/// and the smallest falling slope, to four digits.
std::pair<int, int> stepAndChoose(const DualState& state, float change, const float* added, const float* taken);

/// The falling coefficient that gains most in a step with the rising one whose slope and kernel row are given.
[[nodiscard]] int bestPartner(const DualState& state, float slope, const float* kernelRow, float diagonal);

} // namespace rulewright::simd
