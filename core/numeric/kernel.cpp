#include "core/numeric/kernel.h"

#include <Eigen/QR>

#include <cmath>
#include <numbers>

namespace rulewright {
namespace {

/// A least-squares fit at Chebyshev's points.
std::optional<Kernel::Series> seriesOf(const Kernel& kernel)
{
    constexpr int points = 32;
    constexpr double largestError = 1e-5; // The Gram matrix rounds a dot product by as much.
    Eigen::MatrixXd powers(points, std::tuple_size_v<Kernel::Series>);
    Eigen::VectorXd values(points);
    for (int point = 0; point < points; ++point) {
        const double dot = (1 - std::cos(std::numbers::pi * (point + 1) / points)) / 2;
        for (int term = 0; term < powers.cols(); ++term)
            powers(point, term) = std::pow(dot, term + 1);
        values[point] = kernel(static_cast<float>(dot));
    }
    const Eigen::VectorXd terms = powers.householderQr().solve(values);
    if ((powers * terms - values).lpNorm<Eigen::Infinity>() > largestError)
        return std::nullopt;
    Kernel::Series series{};
    Eigen::VectorXf::Map(series.data(), terms.size()) = terms.cast<float>();
    return series;
}

} // namespace

Kernel Kernel::of(Shape shape, int degree, float gamma)
{
    Kernel kernel{shape, degree, gamma, std::exp(-2 * gamma)};
    if (shape != Shape::Polynomial)
        kernel.series = seriesOf(kernel);
    return kernel;
}

float Kernel::operator()(float dot) const
{
    if (shape == Shape::Rbf)
        return std::exp(2 * gamma * (dot - 1)) - rbfFloor;
    if (shape == Shape::Sigmoid)
        return std::tanh(gamma * dot);
    float power = 1.0F;
    for (int factor = 0; factor < degree; ++factor)
        power *= gamma * dot;
    return power;
}

Kernel Kernel::amongBlanks() const
{
    const float gap = shape == Shape::Rbf ? 1 - std::exp(-gamma) : 0.0F;
    return {Shape::Polynomial, 2, gap};
}

} // namespace rulewright
