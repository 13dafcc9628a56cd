#pragma once

#include "core/numeric/sparse_matrix.h"

namespace rulewright {

enum class Loss {
    Hinge, ///< One-vs-rest, with a penalised intercept, as are the next two.
    SquaredHinge,
    Logistic,
    Multinomial, ///< With a free intercept. For two classes it is the binomial loss.
};

/// The dual problem of a few linear models. The arrays of numbers have `width` lanes in each row, one per model.
struct DualLanes {
    const SparseMatrix& documents;
    Loss loss;
    int width;
    /// A hinge step goes this many times as far as is best, which ends a slow crawl sooner. It is below 2.
    float relaxation;

    const int* kindOfDocument; ///< Documents of one class and fold share a kind.
    const float* cOfKind;
    const float* targetsOfKind; ///< 1 for the document's class, −1 for another, and 0 in a lane that ignores it.

    const float* variances; ///< Of each weight. Null if all are 1.
    /// How far a document's score moves when its dual grows by 1. Without variances, all lanes share one.
    const float* curvatures;

    float* duals; ///< The weights are Σ dual × document, and the sums Σ dual.
    float* weights;
    float* dualSums;
    const float* interceptShifts; ///< An intercept is its dual sum plus this.
};

namespace simd {

struct SweepResult {
    float violation = 0.0F; ///< How far from optimal the worst document was, in units of its scores.
    int kept = 0;
};

/// Takes a step in the duals of each document in turn. It writes to `kept`, which may be the documents' own array,
/// those that could leave a bound if their scores moved by `reach`.
SweepResult sweepDuals(const DualLanes& problem, std::span<const int> documents, float reach, int* kept);

} // namespace simd
} // namespace rulewright
