#pragma once

#include "core/advise/insight.h"
#include "core/base/record.h"

namespace rulewright {

/// All that is known of how good a model is, and of how it came to be. It is kept with the model.
struct Assessment {
    QString name; ///< Of the model, which is its dataset's.
    int documents = 0; ///< That it was fitted on.
    QString rulesName; ///< This and the next two are empty if the user chose the method.
    QString rules;
    QStringList reasons;
    QString encoder; ///< Empty if it has none.
    QString seed;
    Objective objective = Objective::MacroF1;

    Holdout::Kind scoredOn = Holdout::Kind::Part;
    QStringList classes; ///< Those that were fitted on, then those that only the scored documents have.
    bool isMultiLabel = false;
    QStringList labels; ///< That were fitted on. With one on a document, they are the first of the classes.
    std::vector<int> classSizes; ///< Of the classes that were fitted on.
    QString idColumn;
    Texts ids; ///< This and the next five are of each scored document.
    Texts texts;
    std::vector<int> lines;
    std::vector<int> documentIds; ///< In their dataset.
    std::vector<int> truth;
    Predictions predictions;
    Scores scores;
    ScoreReport report;

    std::vector<QStringList> tellingWords; ///< Of each of the labels.
    std::vector<Suspect> suspects;
    std::vector<Attempt> attempts;
    QStringList textRules; ///< What they add, and then the effect of each.
    QStringList warnings;

    /// It is never stopped, since even what a stopped training has found is kept.
    [[nodiscard]] static Assessment of(const Training& training, const QString& name, const QString& rulesName = {});

    [[nodiscard]] Record save() const;
    [[nodiscard]] static Assessment load(const Record& saved);
};

} // namespace rulewright
