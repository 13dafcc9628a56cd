#include "core/learn/kernel/pair_solver.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace rulewright {
namespace {

constexpr float tolerance = 0.001F;
constexpr int roundLimit = 1'000'000;
/// A round takes the documents whose slope lies at least this share of the way from the middle to an extreme.
constexpr float greed = 0.75F;
/// A solve that has moved each document this often is crawling along a valley, and longer steps end it sooner.
constexpr std::int64_t patientMoves = 3;
constexpr float impatientStride = 1.55F;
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

    if (m_kernel.hasSums())
        raiseEvenly();
    return converge();
}

PairSolver::Solution PairSolver::raiseTo(float c)
{
    m_c = c;
    for (int document = 0; document < m_kernel.size(); ++document)
        setCoefficient(document, m_coefficients[document]);
    if (m_kernel.hasSums())
        raiseEvenly();
    return converge();
}

PairSolver::Solution PairSolver::converge()
{
    m_steps = 0;
    if (m_kernel.keepsRows())
        stepSteeply();
    for (int round = 0;; ++round) {
        const simd::SlopeBounds extremes = simd::findExtremes(state());
        const bool converged = extremes.rising - extremes.falling < tolerance;
        if (converged || round == roundLimit)
            return {m_coefficients, bias(extremes), converged};
        playRound(extremes);
    }
}

/// Raises the coefficients of all documents of a class by one amount, the best such. That is most of the way where
/// documents are unlike each other, and its slopes need only the sums of the rows.
void PairSolver::raiseEvenly()
{
    const int firstSize = m_kernel.firstClassSize();
    const std::array shares{1 / static_cast<float>(firstSize), -1 / static_cast<float>(m_kernel.size() - firstSize)};
    const auto shareOf = [&](int document) { return shares[document < firstSize ? 0 : 1]; };
    const auto pullOn = [&](int document) {
        return shares[0] * m_kernel.sum(document, 0) + shares[1] * m_kernel.sum(document, 1);
    };

    double curvature = 0.0;
    double slope = 0.0;
    float most = std::numeric_limits<float>::max();
    for (int document = 0; document < m_kernel.size(); ++document) {
        curvature += shareOf(document) * pullOn(document);
        slope += shareOf(document) * m_slopes[document];
        most = std::min(most, (m_c - std::abs(m_coefficients[document])) / std::abs(shareOf(document)));
    }
    if (slope < tolerance)
        return;
    const float total = curvature * most > slope ? static_cast<float>(slope / curvature) : most;
    for (int document = 0; document < m_kernel.size(); ++document) {
        const float value = m_coefficients[document] + total * shareOf(document);
        // Rounding must not leave a coefficient a hair from its bound.
        setCoefficient(document, std::abs(value) > 0.999999F * m_c ? std::copysign(m_c, value) : value);
        m_slopes[document] -= total * pullOn(document);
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
        const float* row = m_kernel.wholeRow(rising);
        const int falling = simd::bestPartner(state(), m_slopes[rising], row, m_kernel.diagonal(rising));
        return step(rising, falling, row[falling], falling);
    }

    // Each step moves the slopes, so a listed document may no longer deserve its turn.
    const auto stillRises = [&](int document) { return m_slopes[document] > bounds.rising; };
    const auto stillFalls = [&](int document) { return m_slopes[document] < bounds.falling; };
    const auto after = [](auto place, std::span<const int> listed, const auto& deserves) {
        const auto found = std::find_if(place + 1, listed.end(), deserves);
        return *(found != listed.end() ? found : place);
    };
    for (auto rising = risers.begin(), falling = fallers.begin();;) {
        m_work.checkpoint();
        rising = std::find_if(rising, risers.end(), stillRises);
        falling = std::find_if(falling, fallers.end(), stillFalls);
        if (rising == risers.end() || falling == fallers.end())
            return;
        const int nextRising = after(rising, risers, stillRises);
        m_kernel.expect(nextRising);
        m_kernel.expect(after(falling, fallers, stillFalls));
        step(*rising, *falling, m_kernel.atLeast(*rising, *falling), nextRising);
        ++rising;
        ++falling;
    }
}

/// It leaves the last word, and any problem that takes long, to the rounds.
void PairSolver::stepSteeply()
{
    auto [rising, falling] = simd::stepAndChoose(state(), 0.0F, m_kernel.wholeRow(0), m_kernel.wholeRow(0));
    while (m_slopes[rising] - m_slopes[falling] >= tolerance && isPatient()) {
        const float* risingRow = m_kernel.wholeRow(rising);
        const float change = shift(rising, falling, risingRow[falling]);
        std::tie(rising, falling) = simd::stepAndChoose(state(), change, m_kernel.wholeRow(falling), risingRow);
    }
}

void PairSolver::step(int rising, int falling, float between, int next)
{
    const float change = shift(rising, falling, between);
    m_kernel.addRow(rising, -change, m_slopes.data(), falling);
    m_kernel.addRow(falling, change, m_slopes.data(), next);
}

bool PairSolver::isPatient() const
{
    return 2 * m_steps < patientMoves * m_kernel.size();
}

/// Moves the two coefficients, but not the slopes, and returns by how much.
float PairSolver::shift(int rising, int falling, float between)
{
    const float curvature =
        std::max(m_kernel.diagonal(rising) + m_kernel.diagonal(falling) - 2 * between, simd::leastCurvature);
    const float roomToRise = highest(rising) - m_coefficients[rising];
    const float roomToFall = m_coefficients[falling] - lowest(falling);
    const float relaxation = isPatient() ? 1.0F : impatientStride;
    ++m_steps;
    const float change =
        std::min({relaxation * (m_slopes[rising] - m_slopes[falling]) / curvature, roomToRise, roomToFall});
    setCoefficient(rising, change == roomToRise ? highest(rising) : m_coefficients[rising] + change);
    setCoefficient(falling, change == roomToFall ? lowest(falling) : m_coefficients[falling] - change);
    return change;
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
