#pragma once

#include "core/table/results_table.h"

namespace rulewright {

/// The scores that choosing a method earns. A failed, timed-out or unknown cell counts as the worst of its row.
/// A row with no measured cell is unknown throughout, and is left out of every mean.
class ScoreMatrix {
public:
    explicit ScoreMatrix(const ResultsTable& table);

    [[nodiscard]] double at(int row, int method) const { return m_scores[std::size_t(row) * m_methodCount + method]; }
    /// A score as a number that is higher when better, and back again.
    [[nodiscard]] double merit(double score) const { return m_sign * score; }

    [[nodiscard]] double mean(int method, std::span<const int> rows) const;
    [[nodiscard]] double bestOf(int row) const { return m_best[row]; }
    /// How far a method is behind the best of its row.
    [[nodiscard]] double regret(int row, int method) const { return merit(bestOf(row) - at(row, method)); }
    [[nodiscard]] double oracle(std::span<const int> rows) const;
    /// The method with the best mean, the first of equals. Nothing if no row is scored.
    [[nodiscard]] std::optional<int> singleBest(std::span<const int> rows) const;

private:
    int m_methodCount;
    double m_sign;
    std::vector<double> m_scores;
    std::vector<double> m_best;
};

} // namespace rulewright
