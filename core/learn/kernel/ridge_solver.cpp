#include "core/learn/kernel/ridge_solver.h"
#include "core/base/parallel.h"
#include "core/numeric/layers.h"
#include <algorithm>

namespace rulewright {
namespace {

void fillKernel(ConstView documents, ConstView support, float sharpness, MatrixView<float> kernel)
{
    multiply(documents, support.t(), kernel);
    layers::raisedGaussian({kernel.data, kernel.row(kernel.rows)}, sharpness);
}

std::vector<float> columnDots(const DenseMatrix& first, const DenseMatrix& second, const std::vector<float>& rowFactors)
{
    std::vector<float> dots(first.columns, 1e-20F);
    for (int row = 0; row < first.rows; ++row) {
        for (int column = 0; column < first.columns; ++column)
            dots[column] += first.view().row(row)[column] * second.view().row(row)[column] * rowFactors[row];
    }
    return dots;
}

} // namespace

DenseMatrix RidgeKernel::among(ConstView support, const Work& work) const
{
    DenseMatrix kernel(support.rows, support.rows);
    parallelRanges(support.rows, work, [&](int begin, int end) {
        fillKernel(support.block(begin, end - begin, 0, support.columns), support, sharpness,
                   kernel.view().block(begin, end - begin, 0, support.rows));
    });
    return kernel;
}

DenseMatrix RidgeKernel::sums(ConstView documents, ConstView support, ConstView coefficients, const Work& work) const
{
    DenseMatrix result(documents.rows, coefficients.columns);
    parallelRanges(documents.rows, work, [&](int begin, int end) {
        DenseMatrix kernel(end - begin, support.rows);
        fillKernel(documents.block(begin, end - begin, 0, documents.columns), support, sharpness, kernel.view());
        multiply(kernel.view(), coefficients, result.view().block(begin, end - begin, 0, result.columns));
    });
    return result;
}

DenseMatrix solveRidge(const DenseMatrix& kernel, const std::vector<float>& ridges, const DenseMatrix& targets,
                       const Work& work)
{
    constexpr int mostSteps = 100;
    constexpr float tolerance = 1e-4F; // For the mean squared residual.
    const std::vector<float> ones(ridges.size(), 1.0F);
    std::vector<float> scales(ridges.size());
    std::ranges::transform(ridges, scales.begin(), [](float ridge) { return 1 / (0.5F + ridge); });
    const auto forEachCell = [&](const auto& update) {
        for (std::size_t row = 0, at = 0; row < ridges.size(); ++row) {
            for (int column = 0; column < targets.columns; ++column)
                update(at++, row, column);
        }
    };
    DenseMatrix coefficients(targets.rows, targets.columns);
    DenseMatrix direction = coefficients;
    DenseMatrix image = coefficients;
    DenseMatrix residuals = targets;
    std::vector<float> before(targets.columns, 1.0F);
    for (int step = 0; step < mostSteps; ++step) {
        const std::vector<float> sizes = columnDots(residuals, residuals, scales);
        if (std::ranges::max(sizes) < tolerance * static_cast<float>(targets.rows))
            break;
        forEachCell([&](std::size_t at, std::size_t row, int column) {
            direction.values[at] =
                scales[row] * residuals.values[at] + sizes[column] / before[column] * direction.values[at];
        });
        parallelRanges(kernel.rows, work.quiet(), [&](int begin, int end) {
            multiply(kernel.view().block(begin, end - begin, 0, kernel.columns), direction.view(),
                     image.view().block(begin, end - begin, 0, image.columns));
        });
        forEachCell([&](std::size_t at, std::size_t row, int) {
            image.values[at] =
                (targets.values[at] == 0.0F ? 0.0F : image.values[at]) + ridges[row] * direction.values[at];
        });
        const std::vector<float> curvatures = columnDots(direction, image, ones);
        forEachCell([&](std::size_t at, std::size_t, int column) {
            coefficients.values[at] += sizes[column] / curvatures[column] * direction.values[at];
            residuals.values[at] -= sizes[column] / curvatures[column] * image.values[at];
        });
        before = sizes;
    }
    return coefficients;
}

} // namespace rulewright
