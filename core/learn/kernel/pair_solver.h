#pragma once

#include "core/learn/kernel/pair_kernel.h"

namespace rulewright {

/// Solves the dual problem of a kernel SVM between two classes, by sequential minimal optimisation.
///
/// The stopping test is LIBSVM's. But LIBSVM scans every document to choose each pair, which would
/// cost more than a step on a sparse kernel row. Here one scan lists all documents that are nearly as far from
/// optimal as the worst, and they are paired off. Only when few are left does a pair get LIBSVM's careful choice.
/// Between small classes a scan is as cheap as a step, so there each step takes the worst pair.
class PairSolver {
public:
    struct Solution {
        std::span<const float> coefficients; ///< Signed. They last until the next solve().
        float bias = 0.0F; ///< The first class wins where Σ coefficient × kernel + bias is positive.
        bool converged = true;
    };

    PairSolver(PairKernel& kernel, const Work& work);

    [[nodiscard]] Solution solve(float c);
    /// Goes on from the last solution, which must be of this pair and a smaller C.
    [[nodiscard]] Solution raiseTo(float c);

private:
    [[nodiscard]] simd::DualState state() { return {m_slopes.data(), m_freedom.data(), m_kernel.size()}; }
    [[nodiscard]] float highest(int document) const { return document < m_kernel.firstClassSize() ? m_c : 0.0F; }
    [[nodiscard]] float lowest(int document) const { return highest(document) - m_c; }

    void raiseEvenly();
    [[nodiscard]] Solution converge();
    void playRound(simd::SlopeBounds extremes);
    void stepSteeply();
    void step(int rising, int falling, float between, int next);
    [[nodiscard]] float shift(int rising, int falling, float between);
    [[nodiscard]] bool isPatient() const;
    void setCoefficient(int document, float value);
    [[nodiscard]] float bias(simd::SlopeBounds extremes) const;

    PairKernel& m_kernel;
    const Work& m_work;
    float m_c = 1.0F;
    std::int64_t m_steps = 0;
    std::vector<float> m_coefficients;
    AlignedFloats m_slopes;
    AlignedFloats m_freedom;
    std::vector<int> m_rising;
    std::vector<int> m_falling;
};

} // namespace rulewright
