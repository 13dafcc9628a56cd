#pragma once

#include "core/evolve/problem.h"

namespace rulewright {

/// Rules pick one method for each row of a results table, and earn its score there.
class TableProblem final : public Problem {
public:
    explicit TableProblem(const EvolutionTask& task, const std::optional<std::vector<int>>& given = {});

    /// Algorithm 4. Genomes that decide alike get the same score, to the bit.
    [[nodiscard]] Fitness fitnessOf(const Genome& genome, Scratch& scratch, double bar) const override;
    [[nodiscard]] double testScoreOf(const Genome& genome) const override;
    [[nodiscard]] Standings standingsOf(const RuleSet& rules) const override;
    [[nodiscard]] int singleBest() const override { return m_singleBest; }
    [[nodiscard]] std::vector<int> actionsThatSuit(int place) const override;

private:
    [[nodiscard]] double chargeFor(const GeneRule& rule, const RowMasks::Word* claimed) const;
    [[nodiscard]] std::size_t cell(int method, int row) const { return method * rows().size() + row; }

    TableScorer m_scorer;
    std::vector<int> m_testRows;
    int m_singleBest;
    double m_gap = 0.0; ///< From the single best method's mean merit to the oracle's.
    double m_rowsPerFamily = 1.0;
    int m_fewestRows = 0;
    // Merits and times are whole numbers of a unit, so that the order of a sum makes no difference.
    double m_meritUnit = 1.0;
    double m_secondsUnit = 1.0;
    std::vector<std::int64_t> m_merits;
    std::vector<std::int64_t> m_seconds;
};

} // namespace rulewright
