#pragma once

#include "core/base/work.h"
#include "core/numeric/sparse_matrix.h"

namespace rulewright {

/// The variance of the rows along each of the first right singular vectors of the uncentred matrix.
/// There are fewer than `count` if the matrix is smaller, and none if the Lanczos iteration does not converge.
[[nodiscard]] std::vector<double> componentVariances(const SparseMatrix& matrix, int count, const Work& work);

} // namespace rulewright
