#pragma once

#include "core/rules/table_scoring.h"
#include "core/stats/significance.h"

namespace rulewright {

/// How many of `rows` each rule decides.
[[nodiscard]] std::vector<int> claimsOf(const RuleSet& rules, std::span<const Choice> choices,
                                        std::span<const int> rows);

/// By Choice::decider.
[[nodiscard]] QStringList picksOf(const RuleSet& rules);

/// The rows for which two rule sets pick differently, from the largest change in score down.
[[nodiscard]] std::vector<int> changedRows(std::span<const Choice> before, std::span<const Choice> after);

/// For each row, how far the rules are behind its best method. Unknown where they cannot be scored.
[[nodiscard]] std::vector<double> regretsOf(const TableScorer& scorer, const RuleSet& rules);

/// Whether one set's choices lead another's, with a family as one unit.
[[nodiscard]] PairedTest testLead(const TableScorer& scorer, std::span<const Choice> choices,
                                  std::span<const Choice> rival, std::span<const int> rows);

} // namespace rulewright
