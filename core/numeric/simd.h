#pragma once

#include "core/numeric/kernel.h"
#include "core/numeric/sparse_matrix.h"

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

/// target += factor × values. It rounds as a plain loop does.
void addScaled(const float* values, float factor, int count, float* target);

/// target += min(values, cap)
void addCapped(const float* values, float cap, int count, float* target);

/// The first place from `begin` whose value is above `bound`, or else `end`.
[[nodiscard]] int firstAbove(const float* values, int begin, int end, float bound);

/// values = e^values
void exponentiate(float* values, int width);

/// Lists the cells that are not zero, numbering them from `firstColumn`. Returns how many there are.
int compress(const float* dense, int count, int firstColumn, int* columns, float* values);

/// values = kernel(dots)
void applyKernel(const Kernel& kernel, const float* dots, int count, float* values);

/// target[columns] += factor × kernel(values), or target[0, size) += … if the row has no columns.
void addKernel(const Kernel& kernel, const SparseRow& dots, float factor, float* target);

/// The coefficients of one class in an SVM's dual problem, with their bounds and the objective's slopes.
struct BoxedRange {
    const float* slopes;
    const float* coefficients;
    int begin;
    int end;
    float lowest;
    float highest;
};

struct SlopeBounds {
    float rising; ///< Among coefficients that can rise.
    float falling; ///< Among coefficients that can fall.
};

/// Widens `extremes` to the largest rising and the smallest falling slope.
void findExtremes(const BoxedRange& range, SlopeBounds& extremes);

/// Appends the coefficients that can rise with a slope above its bound, and those that can fall with one below.
void findViolators(const BoxedRange& range, SlopeBounds bounds, int*& rising, int*& falling);

} // namespace rulewright::simd
