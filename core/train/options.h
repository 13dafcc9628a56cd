#pragma once

#include "core/dataset/split.h"
#include "core/learn/scoring.h"
#include "core/pool/recipe.h"
#include "core/rules/rule_set.h"
#include "core/table/results_table.h"

namespace rulewright {

enum class Effort {
    Quick, ///< The shipped rules are those with a high price on time.
    Normal, ///< They are those with a low price.
    Thorough, ///< Every recipe races against their pick.
};

[[nodiscard]] inline QStringList effortIds()
{
    return {u"quick"_s, u"normal"_s, u"thorough"_s};
}

[[nodiscard]] inline QStringList objectiveIds()
{
    return {u"macro-f1"_s, u"accuracy"_s};
}

struct TrainingOptions {
    Settings settings;
    Effort effort = Effort::Normal;
    Objective objective = Objective::MacroF1;
    /// Seconds. It is the one option with which a result can depend on the machine.
    std::optional<double> timeBudget;
    /// Without it, random rows are held out, or a small dataset is cross-validated.
    std::optional<HeldOutRows> heldOutRows;
    std::optional<RuleSet> rules; ///< In place of the shipped ones.
    std::optional<Recipe> recipe; ///< In place of any rules.
    std::shared_ptr<const ResultsTable> evidence; ///< What the reasons quote, in place of the shipped tables.
};

} // namespace rulewright
