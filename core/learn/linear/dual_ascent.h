#pragma once

#include "core/base/aligned.h"
#include "core/base/random.h"
#include "core/learn/linear/dual_sweep.h"
#include "core/learn/training_set.h"

namespace rulewright {

/// One score of a linear model: a class against the rest, learned from all documents but those of one fold.
struct ScoreColumn {
    static constexpr int noFold = -1;

    int label = 0;
    int fold = noFold;

    /// 1 for a document of its class, −1 for another, and 0 for one that it does not learn from.
    [[nodiscard]] float targetFor(const TrainingSet& training, int classOfDocument, int foldOfDocument) const
    {
        return foldOfDocument == fold ? 0.0F : training.has(classOfDocument, label) ? 1.0F : -1.0F;
    }
};

/// Class after class: its score from all documents, then one without each fold. Two classes need only the second's.
[[nodiscard]] std::vector<ScoreColumn> scoreColumns(int classes, int folds);

struct DualProblem {
    Loss loss = Loss::SquaredHinge;
    float relaxation = 1.0F; ///< As in DualLanes.
    /// How much of a sweep's move is made again before the next (Nesterov's momentum). It pays where C is large.
    float momentum = 0.0F;
    std::vector<float> cOfClass;
    bool freeIntercept = false;
    std::vector<int> foldOfDocument; ///< Empty if there are no folds.
    int foldCount = 0;
};

/// Minimises ½ Σ w² / variance + C Σ loss for a few columns, by coordinate ascent on the dual problem (Hsieh and
/// others, 2008; Shalev-Shwartz and Zhang, 2013). Each column has a lane of a vector, so one visit to a document
/// serves them all.
class DualSolver {
public:
    DualSolver(const TrainingSet& training, const DualProblem& problem, std::span<const ScoreColumn> columns);

    [[nodiscard]] int width() const { return m_width; }
    /// For each word, a lane for each column.
    [[nodiscard]] const AlignedFloats& weights() const { return m_weights; }
    [[nodiscard]] float intercept(int lane) const { return m_dualSums[lane] + m_interceptShifts[lane]; }
    [[nodiscard]] const float* targetsOf(int document) const;
    /// They last until the next call.
    [[nodiscard]] const std::vector<float>& scoresOf(int document);

    /// Laid out as the weights. They are 1 until this is called, and a solve that follows starts anew.
    void setVariances(AlignedFloats variances);
    /// Returns whether it converged.
    bool solve(Random random, float tolerance, const Work& work);
    /// Sets all but the largest weights of each lane to zero. It is for after the last solve.
    void keepLargestWeights(int count);

private:
    [[nodiscard]] std::size_t lanesFor(int rows) const { return static_cast<std::size_t>(rows) * m_width; }
    float sweep(std::vector<int>& active, float lastViolation, const Work& work);
    void applyMomentum(std::vector<float>& earlier, float share);
    float releaseIntercepts();

    const TrainingSet& m_training;
    const DualProblem& m_problem;
    const int m_width;
    std::vector<int> m_kinds;
    std::vector<float> m_cOfKind;
    AlignedFloats m_targets;
    AlignedFloats m_variances;
    AlignedFloats m_curvatures;
    AlignedFloats m_duals;
    AlignedFloats m_weights;
    AlignedFloats m_dualSums;
    AlignedFloats m_interceptShifts;
    std::vector<float> m_scores;
};

} // namespace rulewright
