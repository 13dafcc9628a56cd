#pragma once

#include "core/numeric/kernel.h"
#include "core/numeric/sparse_matrix.h"

#include <utility>

/// The inner loops of the learners, compiled for several instruction sets and chosen at run time.
///
/// They work on whole vectors, so every dense array must have `lanes` more elements than the loop is asked to
/// handle (see `padded`), or a width from `paddedWidth`.
namespace rulewright::simd {

constexpr int lanes = 8;

[[nodiscard]] constexpr std::size_t padded(std::size_t size)
{
    return size + lanes;
}

/// The row width of a dense matrix with this many columns: 1, or whole vectors.
[[nodiscard]] constexpr int paddedWidth(int columns)
{
    return columns == 1 ? 1 : (columns + lanes - 1) / lanes * lanes;
}

/// sums += row × matrix
void addRowProduct(const SparseRow& row, const float* matrix, int width, float* sums);

/// matrix += rowᵀ × factors
void addOuterProduct(const SparseRow& row, const float* factors, int width, float* matrix);

/// matrix += (rowᵀ × factors) × scales, cell by cell
void addScaledOuterProduct(const SparseRow& row, const float* factors, const float* scales, int width, float* matrix);

/// target += factor × values. It rounds as a plain loop does.
void addScaled(const float* values, float factor, int count, float* target);

/// target += min(values, cap)
void addCapped(const float* values, float cap, int count, float* target);

/// The first place from `begin` whose value is above `bound`, or else `end`.
[[nodiscard]] int firstAbove(const float* values, int begin, int end, float bound);

/// values = e^values, which must be at most 80.
void exponentiate(float* values, int width);

/// Lists the cells that are not zero, and returns how many there are.
int compress(const float* dense, int count, int* columns, float* values);

/// values = kernel(dots)
void applyKernel(const Kernel& kernel, const float* dots, int count, float* values);

/// target[columns] += factor × kernel(values), or target[0, size) += … if the row has no columns.
void addKernel(const Kernel& kernel, const SparseRow& dots, float factor, float* target);

/// Where the dual problem of an SVM stands.
struct DualState {
    const float* slopes; ///< Of the objective: each target ±1, less its decision value without the bias.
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

/// The falling coefficient that gains most in a step with the rising one whose slope and kernel row are given.
[[nodiscard]] int bestPartner(const DualState& state, float slope, const float* kernelRow, float diagonal);

} // namespace rulewright::simd
