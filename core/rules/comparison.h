#pragma once

#include "core/rules/table_scoring.h"
#include "core/stats/significance.h"

namespace rulewright {

/// How many of `rows` each rule decides.
[[nodiscard]] std::vector<int> claimsOf(const RuleSet& rules, std::span<const Choice> choices,
                                        std::span<const int> rows);

/// The rows for which two rule sets choose different methods, from the largest change in score down.
[[nodiscard]] std::vector<int> changedRows(std::span<const Choice> before, std::span<const Choice> after);

/// Whether one set's choices lead another's, with a family as one unit.
[[nodiscard]] SignedRankTest testLead(const TableScorer& scorer, std::span<const Choice> choices,
                                      std::span<const Choice> rival, std::span<const int> rows);

} // namespace rulewright
