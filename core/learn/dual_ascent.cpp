#include "core/learn/dual_ascent.h"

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
    , m_intercepts(m_width)
    , m_dualSums(m_width)
    , m_scores(m_width)
    , m_changes(m_width)
{
    for (int label = 0; label < training.shape().classes; ++label) {
        for (int fold = 0; fold <= problem.foldCount; ++fold) {
            for (const ScoreColumn& column : columns)
                m_targets.push_back(column.targetFor(label, fold));
            m_targets.resize(m_targets.size() + m_width - columns.size());
        }
    }
    // The intercept acts as one more word of weight 1.
    m_curvatures.reserve(m_duals.size());
    for (int document = 0; document < training.size(); ++document)
        m_curvatures.resize(lanesFor(document + 1), training.squaredLength(document) + 1);
}

const float* DualSolver::targetsOf(int document) const
{
    const int fold = m_problem.foldCount == 0 ? 0 : m_problem.foldOfDocument[document];
    return &m_targets[lanesFor(m_training.labels()[document] * (m_problem.foldCount + 1) + fold)];
}

const std::vector<float>& DualSolver::scoresOf(int document)
{
    std::ranges::copy(m_intercepts, m_scores.begin());
    simd::addRowProduct(m_training.documents().row(document), m_weights.data(), m_width, m_scores.data());
    return m_scores;
}

void DualSolver::setVariances(AlignedFloats variances)
{
    m_variances = std::move(variances);
    for (const std::span<float> values : std::array<std::span<float>, 4>{m_duals, m_weights, m_intercepts, m_dualSums})
        std::ranges::fill(values, 0.0F);
    std::ranges::fill(m_curvatures, 1.0F);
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
    for (int epoch = 0; epoch < epochLimit; ++epoch) {
        const bool sawAll = std::ssize(active) == m_training.size();
        violation = sweep(active, violation, work);
        if (m_problem.freeIntercept)
            violation = std::max(violation, releaseIntercepts());
        if (violation >= tolerance)
            random.shuffle(active);
        else if (sawAll)
            return true;
        else
            active = random.permutation(m_training.size());
    }
    return false;
}

/// Visits the active documents, retires those that the last sweep's violation could not wake, and returns its own.
float DualSolver::sweep(std::vector<int>& active, float lastViolation, const Work& work)
{
    float violation = 0.0F;
    std::size_t kept = 0;
    for (std::size_t place = 0; place < active.size(); ++place) {
        work.checkpoint();
        const int document = active[place];
        if (constexpr std::size_t lead = 3; place + lead < active.size())
            prefetch(active[place + lead]);
        const DualProgress progress = visit(document);
        violation = std::max(violation, progress.violation);
        active[kept] = document;
        kept += progress.slack <= lastViolation ? 1 : 0;
    }
    active.resize(kept);
    return violation;
}

/// Documents come in random order, so in a large set each would otherwise wait for memory several times over.
void DualSolver::prefetch(int document) const
{
    constexpr int cellsPerLine = 16;
    const SparseRow row = m_training.documents().row(document);
    for (int cell = 0; cell < std::min(row.size, 8 * cellsPerLine); cell += cellsPerLine) {
        __builtin_prefetch(row.columns + cell);
        __builtin_prefetch(row.values + cell);
    }
    __builtin_prefetch(&m_duals[lanesFor(document)]);
    __builtin_prefetch(&m_curvatures[lanesFor(document)]);
}

DualProgress DualSolver::visit(int document)
{
    const SparseRow row = m_training.documents().row(document);
    float* duals = &m_duals[lanesFor(document)];
    std::ignore = scoresOf(document);
    const DualProgress progress = m_problem.step({
        .targets = targetsOf(document),
        .duals = duals,
        .curvatures = &m_curvatures[lanesFor(document)],
        .scores = m_scores.data(),
        .changes = m_changes.data(),
        .width = m_width,
        .c = m_problem.cOfClass[m_training.labels()[document]],
    });
    if (progress.violation > 0.0F) {
        if (m_variances.empty())
            simd::addOuterProduct(row, m_changes.data(), m_width, m_weights.data());
        else
            simd::addScaledOuterProduct(row, m_changes.data(), m_variances.data(), m_width, m_weights.data());
        for (int lane = 0; lane < m_width; ++lane) {
            duals[lane] += m_changes[lane];
            m_intercepts[lane] += m_changes[lane];
            m_dualSums[lane] += m_changes[lane];
        }
    }
    return progress;
}

/// The method of multipliers: penalises the intercepts only for leaving their present values, until they stay.
float DualSolver::releaseIntercepts()
{
    float largestMove = 0.0F;
    for (int lane = 0; lane < m_width; ++lane) {
        m_intercepts[lane] += m_dualSums[lane];
        largestMove = std::max(largestMove, std::abs(m_dualSums[lane]));
    }
    return largestMove;
}

} // namespace rulewright
