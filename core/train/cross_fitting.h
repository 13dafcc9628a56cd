#pragma once

#include "core/model/model.h"

#include <QMap>

#include <map>
#include <mutex>

namespace rulewright {

/// Documents are dealt into `dealt` folds. Large data needs to be validated on only the first few.
struct FoldPlan {
    int dealt = 4;
    int validated = 4;

    [[nodiscard]] static FoldPlan toCalibrate(const Dataset& dataset);
    [[nodiscard]] static FoldPlan toFitWeights(const Dataset& dataset);
    /// Every document is validated.
    [[nodiscard]] static FoldPlan toScore();
};

/// Predictions for some documents, by models that had not seen them.
struct Validated {
    std::vector<int> documents;
    Predictions predictions;
};

/// A model of all a corpus's documents, and what it predicts for the held-out texts.
struct FittedModel {
    Model model;
    Predictions heldOut;
};

/// Fits each method on a corpus and without each fold, and puts together the recipes that are made of them.
class CrossFitting {
public:
    /// The corpus and the documents must outlive it.
    CrossFitting(const Corpus& corpus, const Documents& heldOut, FoldPlan folds, Settings settings, Objective objective,
                 const Work& work);

    /// Each must be able to cross-fit. If this is cancelled, those that it has finished stay.
    void run(Methods parts, const Work& work);

    [[nodiscard]] const Folds& folds() const { return m_folds; }
    [[nodiscard]] Methods finishedAmong(Methods parts) const;
    [[nodiscard]] double secondsOf(const Methods& parts) const;
    /// Why parts were left out, each of which did not fit in memory.
    [[nodiscard]] QStringList refusals() const { return m_refused.values(); }
    [[nodiscard]] std::vector<int> truthOf(std::span<const int> documents) const;
    /// What its predictions refer to: the corpus's classes, then the other sets of labels that it has answered.
    [[nodiscard]] const QStringList& classes() const { return m_classes.classes(); }
    [[nodiscard]] Scores score(const Validated& validated) const;

    /// These need all the recipe's parts. No document's prediction rests on weights that were fitted on its label.
    [[nodiscard]] Validated validate(const Recipe& recipe);
    [[nodiscard]] FittedModel assemble(const Recipe& recipe);

private:
    struct FittedPart {
        ModelPart part;
        Margins outOfFold; ///< Of the validated documents.
        Margins heldOut;
        bool converged = true;
        double seconds = 0.0;
    };

    /// `places` are among the validated documents.
    [[nodiscard]] std::vector<Margins> marginsAt(const Methods& parts, std::span<const int> places) const;
    /// A blank model, with its weights and thresholds fitted if it has any to fit.
    [[nodiscard]] Model weighed(const Recipe& recipe, std::vector<int> places) const;
    [[nodiscard]] std::vector<int> everyPlace() const;

    const Corpus& m_corpus;
    const Documents& m_heldOut;
    const Settings m_settings;
    const Objective m_objective;
    ClassIndex m_classes;
    Folds m_folds;
    std::vector<int> m_validated;
    std::vector<bool> m_isInOneFold; ///< Of each class. Its documents were validated by a model that lacked it.

    std::mutex m_mutex;
    std::map<const Method*, FittedPart> m_parts;
    QMap<QString, QString> m_refused; ///< By id.
};

} // namespace rulewright
