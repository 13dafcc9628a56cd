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
    std::vector<int> classSizes; ///< Of the former.
    QString idColumn;
    Texts ids; ///< This and the next four are of each scored document.
    Texts texts;
    std::vector<int> lines;
    std::vector<int> truth;
    Predictions predictions;
    Scores scores;
    ScoreReport report;

    std::vector<QStringList> tellingWords; ///< Of each class that was fitted on.
    std::vector<Suspect> suspects;
    std::vector<Attempt> attempts;
    QStringList warnings;

    /// It is never stopped, since even what a stopped training has found is kept.
    [[nodiscard]] static Assessment of(const Training& training, const QString& name, const QString& rulesName = {});

    [[nodiscard]] Record save() const;
    [[nodiscard]] static Assessment load(const Record& saved);
};

} // namespace rulewright
