#include "core/learn/dual_ascent.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/learn/dual_steps.h"
#include "core/learn/linear_classifier.h"
#include "core/learn/training_set.h"
#include "core/numeric/simd.h"

#include <algorithm>

namespace rulewright {
namespace {

constexpr float tolerance = 0.01F;
constexpr int epochLimit = 20'000;

struct Problem {
    DualProgress (*step)(const DualLanes&);
    float c;
    bool freeIntercept;
};

/// Fits some adjacent columns of a model, which must not depend on the others.
class BlockSolver {
public:
    BlockSolver(const TrainingSet& training, Problem problem, const LinearWeights& model, int firstColumn, int width)
        : m_training(training)
        , m_problem(problem)
        , m_firstColumn(firstColumn)
        , m_width(width)
        , m_targets(lanesFor(model.shape.classes))
        , m_duals(lanesFor(training.size()))
        , m_weights(lanesFor(model.shape.words))
        , m_intercepts(width)
        , m_dualSums(width)
        , m_scores(width)
        , m_changes(width)
    {
        for (int label = 0; label < model.shape.classes; ++label) {
            for (int lane = 0; lane < std::min(width, model.scoreCount() - firstColumn); ++lane)
                m_targets[lanesFor(label) + lane] = model.classOf(firstColumn + lane) == label ? 1.0F : -1.0F;
        }
    }

    /// Returns whether it converged.
    bool solve(const Work& work)
    {
        Random random(m_training.seed(), m_firstColumn);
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

    void writeTo(LinearWeights& model) const
    {
        std::ranges::copy(m_intercepts, model.intercepts.begin() + m_firstColumn);
        for (int word = 0; word < model.shape.words; ++word)
            std::copy_n(&m_weights[lanesFor(word)], m_width, model.ofWord(word) + m_firstColumn);
    }

private:
    [[nodiscard]] std::size_t lanesFor(int rows) const { return static_cast<std::size_t>(rows) * m_width; }

    /// Visits the active documents, retires those that the last sweep's violation could not wake, and returns its own.
    float sweep(std::vector<int>& active, float lastViolation, const Work& work)
    {
        float violation = 0.0F;
        std::size_t kept = 0;
        for (const int document : active) {
            work.checkpoint();
            const DualProgress progress = visit(document);
            violation = std::max(violation, progress.violation);
            active[kept] = document;
            kept += progress.slack <= lastViolation ? 1 : 0;
        }
        active.resize(kept);
        return violation;
    }

    DualProgress visit(int document)
    {
        const SparseRow row = m_training.documents().row(document);
        float* duals = &m_duals[lanesFor(document)];
        std::ranges::copy(m_intercepts, m_scores.begin());
        simd::addRowProduct(row, m_weights.data(), m_width, m_scores.data());
        const DualProgress progress = m_problem.step({
            .targets = &m_targets[lanesFor(m_training.labels()[document])],
            .duals = duals,
            .scores = m_scores.data(),
            .changes = m_changes.data(),
            .width = m_width,
            .c = m_problem.c,
            .curvature = row.size == 0 ? 1.0F : 2.0F, // The intercept acts as one more word of weight 1.
        });
        if (progress.violation > 0.0F) {
            simd::addOuterProduct(row, m_changes.data(), m_width, m_weights.data());
            for (int lane = 0; lane < m_width; ++lane) {
                duals[lane] += m_changes[lane];
                m_intercepts[lane] += m_changes[lane];
                m_dualSums[lane] += m_changes[lane];
            }
        }
        return progress;
    }

    /// The method of multipliers: penalises the intercepts only for leaving their present values, until they stay.
    float releaseIntercepts()
    {
        float largestMove = 0.0F;
        for (int lane = 0; lane < m_width; ++lane) {
            m_intercepts[lane] += m_dualSums[lane];
            largestMove = std::max(largestMove, std::abs(m_dualSums[lane]));
        }
        return largestMove;
    }

    const TrainingSet& m_training;
    const Problem m_problem;
    const int m_firstColumn;
    const int m_width;
    std::vector<float> m_targets;
    std::vector<float> m_duals;
    std::vector<float> m_weights;
    std::vector<float> m_intercepts;
    std::vector<float> m_dualSums;
    std::vector<float> m_scores;
    std::vector<float> m_changes;
};

Fit fitLinear(const TrainingSet& training, Loss loss, double c, const Work& work)
{
    LinearWeights model(training.shape());
    model.logProbabilities = loss == Loss::Logistic || loss == Loss::Multinomial;
    const bool coupled = loss == Loss::Multinomial && model.scoreCount() > 1;
    Problem problem{coupled ? multinomialStep : logisticStep, static_cast<float>(c), loss == Loss::Multinomial};
    if (!model.logProbabilities)
        problem.step = loss == Loss::Hinge ? hingeStep : squaredHingeStep;

    const int blockWidth = coupled ? model.width : std::min(model.width, simd::lanes);
    std::atomic<bool> converged = true;
    parallelFor(model.width / blockWidth, work, [&](int block) {
        BlockSolver solver(training, problem, model, block * blockWidth, blockWidth);
        if (!solver.solve(work))
            converged = false;
        solver.writeTo(model);
    });
    return {std::make_unique<LinearClassifier>(std::move(model)), converged};
}

} // namespace

std::shared_ptr<const Learner> linearLearner(Loss loss, double c)
{
    const auto fit = [=](const TrainingSet& training, std::span<const double>, const Work& work) {
        return fitLinear(training, loss, c, work);
    };
    return std::make_shared<Learner>(Learner{fit, LinearClassifier::load, c > 1 ? 6 : 2});
}

} // namespace rulewright
