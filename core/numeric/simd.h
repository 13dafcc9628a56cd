#pragma once

#include "core/numeric/sparse_matrix.h"

#include <utility>

/// The inner loops of the learners, compiled for several instruction sets and chosen at run time.
///
/// They work on whole vectors, so every dense array must have `mostLanes` more elements than the loop is asked to
/// handle (see `padded`), or a width from `paddedWidth`.
namespace rulewright::simd {

constexpr int lanes = 8;
constexpr int mostLanes = 16; ///< For the loops of kernel SVMs.

[[nodiscard]] constexpr std::size_t padded(std::size_t size)
{
    return size + mostLanes;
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

/// target += factor × values. It rounds as a plain loop does.
void addScaled(const float* values, float factor, int count, float* target);

[[nodiscard]] float dotProduct(const float* first, const float* second, int count);

/// target += min(values, cap)
void addCapped(const float* values, float cap, int count, float* target);

/// The first place from `begin` whose value is above `bound`, or else `end`.
[[nodiscard]] int firstAbove(const float* values, int begin, int end, float bound);

/// values = e^values, which must be at most 80 and fill whole vectors.
void exponentiate(float* values, int width);

/// Lists the cells that are not zero, and returns how many there are.
int compress(const float* dense, int count, int* columns, float* values);

} // namespace rulewright::simd
