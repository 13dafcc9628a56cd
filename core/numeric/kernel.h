#pragma once

#include <array>
#include <optional>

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

    /// The factors of the dot product, of its square, and so on.
    using Series = std::array<float, 6>;
    /// The same function at half the work, where gamma is small enough for that. It is, unless many texts are blank.
    std::optional<Series> series;

    [[nodiscard]] static Kernel of(Shape shape, int degree, float gamma);
    [[nodiscard]] float operator()(float dot) const;

    /// The kernel that holds among documents with no words, given their nominal dot product of 1.
    /// Only RBF finds them alike; the same lowering that zeroes it against other documents leaves (1 − e^−γ)².
    [[nodiscard]] Kernel amongBlanks() const;
};

} // namespace rulewright
