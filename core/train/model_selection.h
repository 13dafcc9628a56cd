#pragma once

#include "core/train/winner.h"

namespace rulewright {

struct Selection {
    Model model; ///< Of the fitting part, and calibrated.
    /// For the scoring part. Under cross-validation each fold's come from the recipe, the weights and the
    /// calibration that the other folds chose.
    Predictions predictions;
    Validated validated;
    std::vector<Attempt> attempts; ///< The winner first, then the others by score.
    QStringList classes; ///< What the predictions refer to.
};

/// Validates candidates within the fitting part, and picks one. It never reads the labels of a held-out part.
class ModelSelection {
public:
    /// The corpus, and the texts that the winner is to label, must outlive it. Without those, it labels the folds.
    ModelSelection(std::vector<Candidate> candidates, const Corpus& corpus, const Documents& heldOut, FoldPlan folds,
                   const TrainingOptions& options, const Work& work);

    /// Fits the quickest part that could give a model, so that there is soon something to keep.
    void start(const Work& work);
    /// If this is cancelled, what it has finished stays.
    void run(const Work& work);
    /// Nothing if no candidate is finished. A pick that is a blend makes do with the parts that are.
    [[nodiscard]] std::optional<Selection> result();

    [[nodiscard]] const Folds& folds() const { return m_fitting.folds(); }
    [[nodiscard]] QStringList refusals() const { return m_fitting.refusals() + m_failures; }

private:
    void race(std::vector<int> runners, const Work& work);
    void validateOnFold(const std::vector<int>& runners, int fold, const Work& work);
    void validateBlends();

    [[nodiscard]] Attempt attemptOf(int candidate, const Validated& validated) const;
    /// Among some candidates, on all validated documents but those of one fold.
    [[nodiscard]] int winnerAmong(const std::vector<int>& candidates, int leftOutFold = -1) const;
    [[nodiscard]] std::vector<int> finishers() const;
    [[nodiscard]] Calibration calibrationOf(const Validated& validated) const;
    [[nodiscard]] Predictions predictEachFold() const;

    std::vector<Candidate> m_candidates;
    const Corpus& m_corpus;
    const Documents& m_heldOut;
    const Settings m_settings;
    const Objective m_objective;
    CrossFitting m_fitting;
    std::vector<Validated> m_validated; ///< Of each candidate.
    QStringList m_failures;
    std::optional<FittedModel> m_withoutMargins; ///< Of a winner that had to be fitted on its own.
};

} // namespace rulewright
