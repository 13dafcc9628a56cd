#pragma once

#include "core/table/score_matrix.h"

namespace rulewright {

/// The scored ones among some rows, grouped by family in order of appearance.
[[nodiscard]] std::vector<std::vector<int>> familiesOf(const ResultsTable& table, std::span<const int> rows);

struct Ranking {
    std::vector<double> meanRanks; ///< 1 is best.
    int families = 0;
    double criticalDifference = unknown;

    /// The ranges of mean ranks within which no two methods differ significantly.
    [[nodiscard]] std::vector<std::pair<double, double>> cliques() const;
};

/// Ranks some methods against each other. A family is one unit, with the mean of its rows.
[[nodiscard]] Ranking rankMethods(const ResultsTable& table, std::span<const int> methods);

/// At most that many, by their mean scores, the best first. None without scores.
[[nodiscard]] std::vector<int> bestMethods(const ResultsTable& table, std::size_t most);

/// The mean over the cells that have a time.
[[nodiscard]] double meanSeconds(const ResultsTable& table, int method, std::span<const int> rows);

} // namespace rulewright
