#pragma once

#include "core/evolve/evolution_settings.h"
#include "core/evolve/row_masks.h"
#include "core/table/score_matrix.h"

#include <memory>

namespace rulewright {

struct EvolutionTask {
    std::shared_ptr<const ResultsTable> table;
    EvolutionSettings settings;
    /// One member starts as this set. Its locked rules stay in every member, unchanged and in order.
    std::optional<RuleSet> start;
};

/// What all runs of one evolution share: the rows to learn from, and how fit a genome is on them.
class Problem {
public:
    /// One thread's room for masks.
    using Scratch = std::vector<RowMasks::Word>;

    /// Learns from the scored ones among `rows`, by default the train group. Throws an Error if it cannot.
    explicit Problem(EvolutionTask task, std::optional<std::vector<int>> rows = {});

    [[nodiscard]] const EvolutionTask& task() const { return m_task; }
    [[nodiscard]] const ResultsTable& table() const { return *m_task.table; }
    [[nodiscard]] const EvolutionSettings& settings() const { return m_task.settings; }
    [[nodiscard]] const ScoreMatrix& scores() const { return m_scores; }
    [[nodiscard]] const std::vector<int>& rows() const { return m_rows; }
    [[nodiscard]] const RowMasks& masks() const { return m_masks; }
    [[nodiscard]] int singleBest() const { return m_singleBest; }

    /// Algorithm 4, less the settings' charges. Genomes that decide alike get the same score, to the bit.
    [[nodiscard]] Fitness fitnessOf(const Genome& genome, Scratch& scratch) const;
    /// The mean score on the test group, or unknown without one.
    [[nodiscard]] double testScoreOf(const Genome& genome) const;
    /// The chance that two of the genomes choose different methods for a training row.
    [[nodiscard]] double disagreementOf(std::span<const Genome* const> genomes, Scratch& scratch) const;

    /// Throws an Error if the rules name what the table lacks, or don't fit in a genome.
    [[nodiscard]] Genome encode(const RuleSet& rules) const;
    [[nodiscard]] RuleSet decode(const Genome& genome) const;

private:
    template <typename Visit>
    void forEachClaim(const Genome& genome, Scratch& scratch, const Visit& visit) const;
    [[nodiscard]] double chargeFor(const GeneRule& rule, const RowMasks::Word* claimed) const;
    [[nodiscard]] std::size_t cell(int method, int row) const { return method * m_rows.size() + row; }

    EvolutionTask m_task;
    ScoreMatrix m_scores;
    std::vector<int> m_rows;
    std::vector<int> m_testRows;
    RowMasks m_masks;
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
