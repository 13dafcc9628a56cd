#pragma once

#include "core/rules/rule_text.h"
#include "core/table/score_matrix.h"

namespace rulewright {

/// What a rule set decides for one row of a table.
struct Choice {
    int rule = 0; ///< In a committee, of its first set.
    int method = -1; ///< Its place in the table, if it has one. In a schedule, the last.
    double score = unknown;
    int decider = 0; ///< A place in RuleSet::allRules().
    double featureSeconds = 0.0;
    std::size_t pick = 0; ///< A hash of the method or schedule.
};

/// Mean scores on some rows. They are unknown if none of the rows has a score.
struct Standing {
    double rules = unknown;
    double singleBest = unknown;
    double oracle = unknown;
    double solved = unknown; ///< By the rules, as a count. It is known only with a cutoff.

    /// The share of the way from the single best method to the oracle that the rules go.
    [[nodiscard]] double gapClosed() const { return ratioOf(rules - singleBest, oracle - singleBest) + 0.0; }
};

struct Standings {
    Standing train;
    Standing test;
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
    [[nodiscard]] Standings standings(std::span<const Choice> choices) const;
    /// All that is to run for a row, with the seconds that the last gets, which are unknown without a cutoff.
    [[nodiscard]] std::vector<TimeSlice> scheduleOf(const Presolver& presolver, const Rule& decider,
                                                    double featureSeconds) const;

private:
    const ResultsTable& m_table;
    ScoreMatrix m_scores;
    std::optional<int> m_singleBest;
};

} // namespace rulewright
