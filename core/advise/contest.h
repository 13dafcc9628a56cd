#pragma once

#include "core/advise/plan.h"
#include "core/dataset/split.h"
#include "core/learn/model.h"

#include <QMap>

#include <map>
#include <mutex>

namespace rulewright {

/// How a candidate did in validation.
struct Attempt {
    Candidate candidate;
    int documents = 0; ///< That it was validated on: none if it was stopped, and fewer if it fell behind in a race.
    double macroF1 = unknown;
    double accuracy = unknown;

    [[nodiscard]] double score(Objective objective) const
    {
        return objective == Objective::MacroF1 ? macroF1 : accuracy;
    }
};

/// Predictions for some documents of the fitting part, by models that had not seen them.
struct Validated {
    std::vector<int> documents;
    Predictions predictions;
};

struct ContestResult {
    Model model; ///< Of the fitting part, and calibrated.
    Predictions predictions; ///< For the scoring part.
    Validated validated;
    std::vector<Attempt> attempts; ///< The winner first, then the others by score.
    QString verdict; ///< Why it won.
};

/// Validates a plan's candidates within the fitting part, and picks one. It never reads the scoring part's labels.
class Contest {
public:
    /// `corpus` must be made from the holdout's fitting part. All three must outlive the contest.
    Contest(const TrainingPlan& plan, const Holdout& holdout, const Corpus& corpus, Settings settings,
            const Work& work);

    /// If this is cancelled, what it has finished stays.
    void run(const Methods& methods, const Work& work);
    /// Nothing if no candidate is finished.
    [[nodiscard]] std::optional<ContestResult> result() const;
    /// Why parts were left out, each of which did not fit in memory.
    [[nodiscard]] QStringList refusals() const { return m_refused.values(); }

private:
    struct FittedPart {
        ModelPart part;
        Margins validated;
        Margins heldOut;
        bool converged = true;
    };

    void crossFit(const Methods& parts, const Work& work);
    void race(Methods runners, const Work& work);
    void runLap(const Methods& runners, int fold, const Work& work);

    [[nodiscard]] std::vector<int> truthOf(const std::vector<int>& documents) const;
    [[nodiscard]] Attempt attemptOf(Candidate candidate, const Validated& validated) const;
    /// Nothing until all its parts are fitted.
    [[nodiscard]] std::optional<Validated> validationOf(const Method& method) const;
    [[nodiscard]] std::vector<Margins> marginsOf(const Methods& parts, Margins FittedPart::*which) const;
    [[nodiscard]] ContestResult blendedResult(const Method& method, bool tuned) const;

    const TrainingPlan& m_plan;
    const Holdout& m_holdout;
    const Corpus& m_corpus;
    const Settings m_settings;
    Folds m_folds;
    std::vector<int> m_validated;

    std::mutex m_mutex;
    std::map<const Method*, FittedPart> m_parts;
    QMap<QString, QString> m_refused; ///< By id.
    std::map<const Method*, Validated> m_laps;
    std::optional<ContestResult> m_raceWinner;
};

} // namespace rulewright
