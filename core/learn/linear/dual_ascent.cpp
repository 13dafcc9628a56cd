#include "core/learn/linear/dual_ascent.h"

#include "core/numeric/simd.h"

#include <algorithm>

namespace rulewright {

std::vector<ScoreColumn> scoreColumns(int classes, int folds)
{
    std::vector<ScoreColumn> columns;
    for (int label = classes == 2 ? 1 : 0; label < classes; ++label) {
        for (int fold = ScoreColumn::noFold; fold < folds; ++fold)
            columns.push_back({label, fold});
    }
    return columns;
}

DualSolver::DualSolver(const TrainingSet& training, const DualProblem& problem, std::span<const ScoreColumn> columns)
    : m_training(training)
    , m_problem(problem)
    , m_width(simd::paddedWidth(static_cast<int>(columns.size())))
    , m_duals(lanesFor(training.size()))
    , m_weights(lanesFor(training.shape().words))
    , m_dualSums(m_width)
    , m_interceptShifts(m_width)
    , m_scores(m_width)
{
    for (int label = 0; label < training.classCount(); ++label) {
        for (int fold = 0; fold <= problem.foldCount; ++fold) {
            for (const ScoreColumn& column : columns)
                m_targets.push_back(column.targetFor(training, label, fold));
            m_targets.resize(m_targets.size() + m_width - columns.size());
            m_cOfKind.push_back(problem.cOfClass[label]);
        }
    }
    for (int document = 0; document < training.size(); ++document) {
        const int fold = problem.foldCount == 0 ? 0 : problem.foldOfDocument[document];
        m_kinds.push_back(training.labels()[document] * (problem.foldCount + 1) + fold);
        m_curvatures.push_back(training.squaredLength(document) + 1); // The intercept is one more word, of weight 1.
    }
}

const float* DualSolver::targetsOf(int document) const
{
    return &m_targets[lanesFor(m_kinds[document])];
}

const std::vector<float>& DualSolver::scoresOf(int document)
{
    std::ranges::transform(m_dualSums, m_interceptShifts, m_scores.begin(), std::plus());
    simd::addRowProduct(m_training.documents().row(document), m_weights.data(), m_width, m_scores.data());
    return m_scores;
}

void DualSolver::setVariances(AlignedFloats variances)
{
    m_variances = std::move(variances);
    for (AlignedFloats* values : {&m_duals, &m_weights, &m_dualSums, &m_interceptShifts})
        std::ranges::fill(*values, 0.0F);
    m_curvatures.assign(m_duals.size(), 1.0F);
    std::vector<float> squares;
    for (int document = 0; document < m_training.size(); ++document) {
        const SparseRow row = m_training.documents().row(document);
        squares.resize(row.size);
        std::transform(row.values, row.values + row.size, squares.begin(), [](float value) { return value * value; });
        simd::addRowProduct({row.columns, squares.data(), row.size}, m_variances.data(), m_width,
                            &m_curvatures[lanesFor(document)]);
    }
}

bool DualSolver::solve(Random random, float tolerance, const Work& work)
{
    constexpr int epochLimit = 20'000;
    std::vector<int> active = random.permutation(m_training.size());
    float violation = std::numeric_limits<float>::max();
    std::vector<float> earlier;
    for (int epoch = 0; epoch < epochLimit; ++epoch) {
        const bool sawAll = std::ssize(active) == m_training.size();
        violation = sweep(active, violation, work);
        if (m_problem.freeIntercept)
            violation = std::max(violation, releaseIntercepts());
        const bool settled = violation < tolerance;
        if (settled && sawAll)
            return true;
        if (settled)
            active = random.permutation(m_training.size());
        else
            random.shuffle(active);
        if (m_problem.momentum > 0.0F)
            applyMomentum(earlier,
                          settled ? 0.0F : std::min(m_problem.momentum, 1 - 3.0F / static_cast<float>(epoch + 3)));
    }
    return false;
}

void DualSolver::keepLargestWeights(int count)
{
    std::vector<std::vector<float>> sizes(m_width);
    for (std::size_t first = 0; first < m_weights.size(); first += m_width) {
        for (int lane = 0; lane < m_width; ++lane) {
            if (m_weights[first + lane] != 0.0F)
                sizes[lane].push_back(std::abs(m_weights[first + lane]));
        }
    }
    std::vector<float> largestDropped(m_width);
    for (int lane = 0; lane < m_width; ++lane) {
        if (std::ssize(sizes[lane]) > count) {
            std::ranges::nth_element(sizes[lane], sizes[lane].begin() + count, std::greater());
            largestDropped[lane] = sizes[lane][count];
        }
    }
    for (std::size_t first = 0; first < m_weights.size(); first += m_width) {
        for (int lane = 0; lane < m_width; ++lane) {
            float& weight = m_weights[first + lane];
            weight = std::abs(weight) > largestDropped[lane] ? weight : 0.0F;
        }
    }
}

/// Visits the active documents, retires those that the last sweep's violation could not wake, and returns its own.
float DualSolver::sweep(std::vector<int>& active, float lastViolation, const Work& work)
{
    constexpr std::size_t lanesBetweenChecks = 1 << 15;
    const DualLanes lanes{.documents = m_training.documents(),
                          .loss = m_problem.loss,
                          .width = m_width,
                          .relaxation = m_problem.relaxation,
                          .kindOfDocument = m_kinds.data(),
                          .cOfKind = m_cOfKind.data(),
                          .targetsOfKind = m_targets.data(),
                          .variances = m_variances.empty() ? nullptr : m_variances.data(),
                          .curvatures = m_curvatures.data(),
                          .duals = m_duals.data(),
                          .weights = m_weights.data(),
                          .dualSums = m_dualSums.data(),
                          .interceptShifts = m_interceptShifts.data()};
    float violation = 0.0F;
    int kept = 0;
    for (std::span<const int> rest = active; !rest.empty();) {
        work.checkpoint();
        const auto some = rest.first(std::min(rest.size(), lanesBetweenChecks / (m_width + simd::lanes)));
        const simd::SweepResult result = simd::sweepDuals(lanes, some, lastViolation, active.data() + kept);
        violation = std::max(violation, result.violation);
        kept += result.kept;
        rest = rest.subspan(some.size());
    }
    active.resize(kept);
    return violation;
}

/// Repeats a share of the move since `earlier`, which then holds the present state. The weights are linear in the
/// duals, so no document is read. A dual may pass its bound: it has moved, so the next sweep visits it and mends that.
void DualSolver::applyMomentum(std::vector<float>& earlier, float share)
{
    earlier.resize(m_duals.size() + m_weights.size() + m_dualSums.size());
    float* before = earlier.data();
    for (AlignedFloats* values : {&m_duals, &m_weights, &m_dualSums}) {
        for (float& value : *values)
            value += share * (value - std::exchange(*before++, value));
    }
}

/// The method of multipliers: penalises the intercepts only for leaving their present values, until they stay.
float DualSolver::releaseIntercepts()
{
    float largestMove = 0.0F;
    for (int lane = 0; lane < m_width; ++lane) {
        m_interceptShifts[lane] += m_dualSums[lane];
        largestMove = std::max(largestMove, std::abs(m_dualSums[lane]));
    }
    return largestMove;
}

} // namespace rulewright
