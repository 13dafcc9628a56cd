#pragma once

#include "core/learn/training_set.h"
#include "core/numeric/simd.h"

#include <array>

namespace rulewright {

/// Solves the dual problem of a kernel SVM between two classes, by sequential minimal optimisation (Platt, 1998).
///
/// The steps and the stopping test are LIBSVM's, but the choice of pairs is not. LIBSVM scans every document before
/// each step, which would cost more than a step on a sparse kernel row. Here one scan lists all documents that are
/// nearly as far from optimal as the worst, and they are paired off.
class PairSolver {
public:
    struct Solution {
        /// Signed, and indexed like the training set. Only those of the two classes hold, until the next solve().
        std::span<const float> coefficients;
        float bias = 0.0F; ///< The first class wins where Σ coefficient × kernel + bias is positive.
        bool converged = true;
    };

    PairSolver(const TrainingSet& training, const Kernel& kernel, const Work& work);

    [[nodiscard]] Solution solve(int firstClass, int secondClass, float c);

private:
    [[nodiscard]] simd::SlopeBounds extremes() const;
    void pairOffViolators(simd::SlopeBounds extremes);
    void step(int rising, int falling);
    [[nodiscard]] const Kernel& kernelOf(int document) const;
    [[nodiscard]] const simd::BoxedRange& boxOf(int document) const;
    [[nodiscard]] float dotIn(const GramRow& row, int document) const;
    void subtractRow(const GramRow& row, const Kernel& kernel, float factor);
    [[nodiscard]] float bias(simd::SlopeBounds extremes) const;

    const TrainingSet& m_training;
    const GramMatrix& m_gram;
    const Work& m_work;
    const Kernel m_kernel;
    const Kernel m_blankKernel;
    const float m_diagonal;
    const float m_blankDiagonal;

    std::array<int, 2> m_classes{};
    std::array<simd::BoxedRange, 2> m_boxes{};
    std::vector<float> m_coefficients;
    std::vector<float> m_slopes; ///< Of the dual objective: the target ±1, less the decision value without its bias.
    std::vector<int> m_rising;
    std::vector<int> m_falling;
    GramMatrix::Buffer m_buffer;
};

} // namespace rulewright
