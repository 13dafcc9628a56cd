#pragma once

#include "core/rules/rule_text.h"
#include "core/table/score_matrix.h"

namespace rulewright {

/// What a rule set decides for one row of a table.
struct Choice {
    int rule = 0;
    int method = -1; ///< Its place in the table, if it has one.
    double score = unknown;
};

/// Mean scores on some rows. They are unknown if none of the rows has a score.
struct Standing {
    double rules = unknown;
    double singleBest = unknown;
    double oracle = unknown;
};

/// Scores rule sets on one table, which must outlive it. It is quick enough to call after every keystroke.
class TableScorer {
public:
    explicit TableScorer(const ResultsTable& table);

    [[nodiscard]] const ResultsTable& table() const { return m_table; }
    [[nodiscard]] const ScoreMatrix& scores() const { return m_scores; }
    /// Chosen on the train group alone, unless that has no scores.
    [[nodiscard]] std::optional<int> singleBest() const { return m_singleBest; }
    /// A table without scores leaves the methods open.
    [[nodiscard]] RuleNames names() const;

    /// One for each row. A condition on a feature that the table lacks never holds.
    [[nodiscard]] std::vector<Choice> choose(const RuleSet& rules) const;
    [[nodiscard]] Standing standing(std::span<const Choice> choices, std::span<const int> rows) const;

private:
    const ResultsTable& m_table;
    ScoreMatrix m_scores;
    std::optional<int> m_singleBest;
};

} // namespace rulewright
