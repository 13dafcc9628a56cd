#pragma once

#include <cmath>

namespace rulewright {

/// An SVM kernel between documents of unit length, as a function of their dot product alone.
///
/// Every shape is 0 where the dot product is 0, so a kernel row is as sparse as the words that documents share.
/// For that, the RBF kernel is lowered by a constant, which an SVM cannot notice: its coefficients sum to zero.
struct Kernel {
    enum class Shape { Rbf, Polynomial, Sigmoid };

    /// Past this, documents are all but identical, and powers of gamma would overflow.
    static constexpr double largestGamma = 1e6;

    Shape shape = Shape::Rbf;
    int degree = 0;
    float gamma = 1.0F;
    float rbfFloor = 0.0F; ///< The RBF kernel of two documents that share no word.

    [[nodiscard]] static Kernel of(Shape shape, int degree, float gamma)
    {
        return {shape, degree, gamma, std::exp(-2 * gamma)};
    }

    [[nodiscard]] float operator()(float dot) const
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

    /// The kernel that holds among documents with no words, given their nominal dot product of 1.
    /// Only RBF finds them alike; the same lowering that zeroes it against other documents leaves (1 − e^−γ)².
    [[nodiscard]] Kernel amongBlanks() const
    {
        const float gap = shape == Shape::Rbf ? 1 - std::exp(-gamma) : 0.0F;
        return {Shape::Polynomial, 2, gap};
    }
};

} // namespace rulewright
