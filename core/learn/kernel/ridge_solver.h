#pragma once

#include "core/base/work.h"
#include "core/numeric/dense_matrix.h"

namespace rulewright {

/// e^(sharpness (x·y − 1)), which is the RBF kernel of unit vectors, plus 1 for an intercept.
struct RidgeKernel {
    float sharpness = 2.0F;

    [[nodiscard]] DenseMatrix among(ConstView support, const Work& work) const;
    /// kernel(documents, support) × coefficients
    [[nodiscard]] DenseMatrix sums(ConstView documents, ConstView support, ConstView coefficients,
                                   const Work& work) const;
};

/// Solves (kernel + ridges) × coefficients = targets by conjugate gradients, for all columns with one product a step.
/// A column leaves out the documents whose target is 0.
[[nodiscard]] DenseMatrix solveRidge(const DenseMatrix& kernel, const std::vector<float>& ridges,
                                     const DenseMatrix& targets, const Work& work);

} // namespace rulewright
