#include "core/learn/pair_solver.h"

#include <algorithm>
#include <limits>

namespace rulewright {
namespace {

constexpr float tolerance = 0.001F;
constexpr int roundLimit = 1'000'000;
/// A round takes the documents whose slope lies at least this share of the way from the middle to an extreme.
constexpr float greed = 0.8F;
constexpr int fewViolators = 3;

} // namespace

PairSolver::PairSolver(PairKernel& kernel, const Work& work)
    : m_kernel(kernel)
    , m_work(work)
{
}

PairSolver::Solution PairSolver::solve(float c)
{
    const std::size_t room = simd::padded(m_kernel.size());
    m_c = c;
    m_coefficients.assign(m_kernel.size(), 0.0F);
    m_rising.resize(room);
    m_falling.resize(room);
    m_slopes.assign(m_kernel.firstClassSize(), 1.0F);
    m_slopes.resize(m_kernel.size(), -1.0F);
    m_freedom = m_slopes;
    m_slopes.resize(room);
    m_freedom.resize(room, std::numeric_limits<float>::quiet_NaN());

    for (int round = 0;; ++round) {
        const simd::SlopeBounds extremes = simd::findExtremes(state());
        const bool converged = extremes.rising - extremes.falling < tolerance;
        if (converged || round == roundLimit)
            return {m_coefficients, bias(extremes), converged};
        playRound(extremes);
    }
}

void PairSolver::playRound(simd::SlopeBounds extremes)
{
    const float middle = (extremes.rising + extremes.falling) / 2;
    const float margin = greed * (extremes.rising - middle);
    const simd::SlopeBounds bounds{middle + margin, middle - margin};
    const auto [risingCount, fallingCount] = simd::findViolators(state(), bounds, m_rising.data(), m_falling.data());
    const std::span<const int> risers(m_rising.data(), risingCount);
    const std::span<const int> fallers(m_falling.data(), fallingCount);
    m_work.checkpoint();

    if (risingCount + fallingCount <= fewViolators) {
        // What is left is often two near-duplicates, which only make headway against each other.
        const int rising = *std::ranges::max_element(risers, {}, [this](int document) { return m_slopes[document]; });
        return step(rising,
                    simd::bestPartner(state(), m_slopes[rising], m_kernel.wholeRow(rising), m_kernel.diagonal(rising)));
    }

    // Each step moves the slopes, so a listed document may no longer deserve its turn.
    const auto stillRises = [&](int document) { return m_slopes[document] > bounds.rising; };
    const auto stillFalls = [&](int document) { return m_slopes[document] < bounds.falling; };
    for (auto rising = risers.begin(), falling = fallers.begin();;) {
        m_work.checkpoint();
        rising = std::find_if(rising, risers.end(), stillRises);
        falling = std::find_if(falling, fallers.end(), stillFalls);
        if (rising == risers.end() || falling == fallers.end())
            return;
        step(*rising++, *falling++);
    }
}

void PairSolver::step(int rising, int falling)
{
    const float curvature =
        std::max(m_kernel.diagonal(rising) + m_kernel.diagonal(falling) - 2 * m_kernel.at(rising, falling),
                 simd::leastCurvature);
    const float roomToRise = highest(rising) - m_coefficients[rising];
    const float roomToFall = m_coefficients[falling] - lowest(falling);
    const float change = std::min({(m_slopes[rising] - m_slopes[falling]) / curvature, roomToRise, roomToFall});
    setCoefficient(rising, change == roomToRise ? highest(rising) : m_coefficients[rising] + change);
    setCoefficient(falling, change == roomToFall ? lowest(falling) : m_coefficients[falling] - change);
    m_kernel.addRow(rising, -change, m_slopes.data());
    m_kernel.addRow(falling, change, m_slopes.data());
}

void PairSolver::setCoefficient(int document, float value)
{
    m_coefficients[document] = value;
    m_freedom[document] = (value < highest(document) ? 1.0F : 0.0F) - (value > lowest(document) ? 1.0F : 0.0F);
}

float PairSolver::bias(simd::SlopeBounds extremes) const
{
    float sum = 0.0F;
    float freeCount = 0.0F;
#pragma omp simd reduction(+ : sum, freeCount)
    for (int document = 0; document < m_kernel.size(); ++document) {
        const float isFree = 1 - std::abs(m_freedom[document]);
        sum += isFree * (m_slopes[document] - extremes.rising);
        freeCount += isFree;
    }
    return freeCount > 0 ? extremes.rising + sum / freeCount : (extremes.rising + extremes.falling) / 2;
}

} // namespace rulewright
