#pragma once

#include "core/rules/table_scoring.h"
#include "core/table/instance_clock.h"

namespace rulewright {

/// A rule set with its names turned into the places of one table, which must outlive it.
///
/// Conditions are tried from the left, and a row pays for a feature step when a condition first needs it.
class Decider {
public:
    Decider(const RuleSet& rules, const ResultsTable& table, const ScoreMatrix& scores);

    [[nodiscard]] Choice decide(int row) const;

private:
    struct Test {
        int feature = 0; ///< −1 if the table lacks it.
        std::optional<int> divisor;
        Comparison comparison = Comparison::Below;
        double threshold = 0.0;
        std::vector<int> steps;
    };
    struct Entry {
        std::vector<Test> tests;
        std::vector<Turn> turns;
        int ballot = 0; ///< The first entry with the same pick.
        std::size_t hash = 0;
    };

    [[nodiscard]] std::vector<Turn> turnsOf(const std::vector<TimeSlice>& slices) const;
    [[nodiscard]] static bool holds(const Test& test, const TableRow& row, InstanceClock& clock);

    const ResultsTable& m_table;
    const ScoreMatrix& m_scores;
    std::vector<Turn> m_presolver;
    std::vector<Entry> m_entries;
    std::vector<int> m_starts{0}; ///< Of each voter's entries, and then their end.
};

} // namespace rulewright
