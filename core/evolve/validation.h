#pragma once

#include "core/base/work.h"
#include "core/evolve/problem.h"
#include "core/rules/table_scoring.h"
#include "core/stats/significance.h"

namespace rulewright {

struct UnseenFamily {
    QString name;
    int fold = 0; ///< From 1.
    Standing standing; ///< Over all its rows, of both groups.
};

/// What rules that never saw a row picked for it.
struct UnseenPick {
    QString dataset;
    std::vector<TimeSlice> schedule;
    double featureSeconds = 0.0;
    double score = unknown;
    int presolving = 0; ///< How many of the slices run before any feature is computed.
};

struct Validation {
    std::vector<UnseenFamily> families;
    Standing unseen; ///< The mean over families.
    PairedTest test; ///< Of the rules' lead over the single best method, by family.
    std::vector<RuleSet> rulesOfFold;
    std::vector<std::vector<UnseenPick>> picks; ///< For each family of a table, those of its rows.
    TestedUnits units = TestedUnits::Families;

    [[nodiscard]] QString verdict() const;
    /// All that was picked for its rows, as text and without the presolver.
    [[nodiscard]] QString pickFor(int family) const;
};

struct BaselineStanding {
    QString id;
    QString name;
    Standing standing; ///< With the baseline in the place of the rules.
};

/// Whether the train group has scores for two families or more.
[[nodiscard]] bool canValidate(const ResultsTable& table);

[[nodiscard]] QString noteOnStartingRules();

/// Repeats the whole evolution, and the choice of the single best method, with families left out in turn.
/// The folds are the table's own, or else ten drawn from the seed. Each is evolved without the task's starting rules.
[[nodiscard]] Validation validate(const EvolutionTask& task, const Work& work = {});
/// Other selectors, in the same folds.
[[nodiscard]] std::vector<BaselineStanding> validateBaselines(const EvolutionTask& task, const Work& work = {});
/// On the test group, which an evolution never sees. Each instance is a family. Throws an Error if there are none.
[[nodiscard]] Validation validate(const RuleSet& rules, const InstanceSet& instances, const Work& work = {});

} // namespace rulewright
