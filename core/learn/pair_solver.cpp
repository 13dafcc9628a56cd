#include "core/learn/pair_solver.h"

#include <algorithm>
#include <limits>

namespace rulewright {
namespace {

constexpr float tolerance = 0.001F;
constexpr int roundLimit = 100'000;
/// A round takes the documents whose slope lies at least this share of the way from the middle to an extreme.
static const float greed = getenv("GREED") ? atof(getenv("GREED")) : 0.4F;

} // namespace

PairSolver::PairSolver(const TrainingSet& training, const Kernel& kernel, const Work& work)
    : m_training(training)
    , m_gram(training.gram())
    , m_work(work)
    , m_kernel(kernel)
    , m_blankKernel(kernel.amongBlanks())
    , m_diagonal(m_kernel(1.0F))
    , m_blankDiagonal(m_blankKernel(1.0F))
    , m_coefficients(simd::padded(training.size()))
    , m_slopes(simd::padded(training.size()))
    , m_rising(simd::padded(training.size()))
    , m_falling(simd::padded(training.size()))
{
}

PairSolver::Solution PairSolver::solve(int firstClass, int secondClass, float c)
{
    m_classes = {firstClass, secondClass};
    for (const int side : {0, 1}) {
        const int begin = m_training.classStarts()[m_classes[side]];
        const int end = m_training.classStarts()[m_classes[side] + 1];
        const float target = side == 0 ? 1.0F : -1.0F;
        std::fill(m_slopes.data() + begin, m_slopes.data() + end, target);
        std::fill(m_coefficients.data() + begin, m_coefficients.data() + end, 0.0F);
        m_boxes[side]
            = {m_slopes.data(), m_coefficients.data(), begin, end, std::min(target * c, 0.0F), std::max(target * c, 0.0F)};
    }

    for (int round = 0;; ++round) {
        const simd::SlopeBounds worst = extremes();
        const bool converged = worst.rising - worst.falling < tolerance;
        if (converged || round == roundLimit)
            return {m_coefficients, bias(worst), converged};
        pairOffViolators(worst);
    }
}

simd::SlopeBounds PairSolver::extremes() const
{
    simd::SlopeBounds worst{std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max()};
    for (const simd::BoxedRange& box : m_boxes)
        simd::findExtremes(box, worst);
    return worst;
}

void PairSolver::pairOffViolators(simd::SlopeBounds extremes)
{
    const float middle = (extremes.rising + extremes.falling) / 2;
    const float margin = greed * (extremes.rising - middle);
    const simd::SlopeBounds bounds{middle + margin, middle - margin};
    int* risingEnd = m_rising.data();
    int* fallingEnd = m_falling.data();
    for (const simd::BoxedRange& box : m_boxes)
        simd::findViolators(box, bounds, risingEnd, fallingEnd);

    // Each step moves the slopes, so a listed document may no longer deserve its turn.
    const auto stillRises = [&](int document) {
        return m_slopes[document] > bounds.rising && m_coefficients[document] < boxOf(document).highest;
    };
    const auto stillFalls = [&](int document) {
        return m_slopes[document] < bounds.falling && m_coefficients[document] > boxOf(document).lowest;
    };
    for (int *rising = m_rising.data(), *falling = m_falling.data();;) {
        m_work.checkpoint();
        rising = std::find_if(rising, risingEnd, stillRises);
        falling = std::find_if(falling, fallingEnd, stillFalls);
        if (rising == risingEnd || falling == fallingEnd)
            return;
        step(*rising++, *falling++);
    }
}

void PairSolver::step(int rising, int falling)
{
    constexpr float leastCurvature = 1e-12F; // Duplicates have none, and the sigmoid kernel may have less.
    const auto diagonal = [this](int document) {
        return &kernelOf(document) == &m_kernel ? m_diagonal : m_blankDiagonal;
    };
    const GramRow& risingRow = m_gram.row(rising, m_classes[0], m_classes[1], m_buffer);
    const float dot = dotIn(risingRow, falling);
    const float between = dot == 0.0F ? 0.0F : kernelOf(rising)(dot);
    const float curvature = std::max(diagonal(rising) + diagonal(falling) - 2 * between, leastCurvature);

    const float roomToRise = boxOf(rising).highest - m_coefficients[rising];
    const float roomToFall = m_coefficients[falling] - boxOf(falling).lowest;
    const float change = std::min({(m_slopes[rising] - m_slopes[falling]) / curvature, roomToRise, roomToFall});
    m_coefficients[rising] = change == roomToRise ? boxOf(rising).highest : m_coefficients[rising] + change;
    m_coefficients[falling] = change == roomToFall ? boxOf(falling).lowest : m_coefficients[falling] - change;

    subtractRow(risingRow, kernelOf(rising), change);
    subtractRow(m_gram.row(falling, m_classes[0], m_classes[1], m_buffer), kernelOf(falling), -change);
}

const Kernel& PairSolver::kernelOf(int document) const
{
    return m_training.documents().row(document).size == 0 ? m_blankKernel : m_kernel;
}

const simd::BoxedRange& PairSolver::boxOf(int document) const
{
    return m_boxes[m_training.labels()[document] == m_classes[0] ? 0 : 1];
}

float PairSolver::dotIn(const GramRow& row, int document) const
{
    const SparseRow segment = row.segment(m_training.labels()[document]);
    if (segment.columns == nullptr)
        return segment.size == 0 ? 0.0F : segment.values[document - boxOf(document).begin];
    const SparseRow cell = segment.between(document, document + 1);
    return cell.size == 0 ? 0.0F : *cell.values;
}

void PairSolver::subtractRow(const GramRow& row, const Kernel& kernel, float factor)
{
    for (const int side : {0, 1}) {
        const SparseRow segment = row.segment(m_classes[side]);
        if (segment.size > 0) {
            const int offset = segment.columns == nullptr ? m_boxes[side].begin : 0;
            simd::addKernel(kernel, segment, -factor, m_slopes.data() + offset);
        }
    }
}

float PairSolver::bias(simd::SlopeBounds extremes) const
{
    double sum = 0.0;
    int freeCount = 0;
    for (const simd::BoxedRange& box : m_boxes) {
        for (int document = box.begin; document < box.end; ++document) {
            const bool isFree = box.lowest < m_coefficients[document] && m_coefficients[document] < box.highest;
            sum += isFree ? m_slopes[document] : 0.0F;
            freeCount += isFree ? 1 : 0;
        }
    }
    return freeCount > 0 ? static_cast<float>(sum / freeCount) : (extremes.rising + extremes.falling) / 2;
}

} // namespace rulewright
