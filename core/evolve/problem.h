#pragma once

#include "core/evolve/evolution_settings.h"
#include "core/evolve/row_masks.h"
#include "core/solve/instance_set.h"

namespace rulewright {

struct EvolutionTask {
    std::shared_ptr<const ResultsTable> table;
    EvolutionSettings settings;
    /// One member starts as this set. Its locked rules stay in every member, unchanged and in order.
    std::optional<RuleSet> start;
    /// For rules that choose at each step of solving these. The table is then their sample of states.
    InstancesPointer instances;

    [[nodiscard]] static EvolutionTask on(const InstancesPointer& instances, const EvolutionSettings& settings,
                                          std::optional<RuleSet> start = {});
};

struct Standings {
    Standing train;
    Standing test;
};

/// What all runs of one evolution share: what rules look at and pick from, and how fit a genome is.
class Problem {
public:
    /// One thread's working memory.
    struct Scratch {
        std::vector<RowMasks::Word> masks;
        std::unique_ptr<Construction> construction;
    };
    static constexpr double hopeless = -std::numeric_limits<double>::infinity();

    virtual ~Problem() = default;
    Q_DISABLE_COPY_MOVE(Problem)

    [[nodiscard]] const EvolutionTask& task() const { return m_task; }
    [[nodiscard]] const ResultsTable& table() const { return *m_task.table; }
    [[nodiscard]] const EvolutionSettings& settings() const { return m_task.settings; }
    /// Those of the table that thresholds are drawn from.
    [[nodiscard]] const std::vector<int>& rows() const { return m_rows; }
    [[nodiscard]] const RowMasks& masks() const { return m_masks; }
    /// A score as a number that is higher when better, and back again.
    [[nodiscard]] double merit(double score) const { return table().lowerIsBetter ? -score : score; }

    /// Less the settings' charges. It may be cut short, with a hopeless merit, once that is clearly below `bar`.
    [[nodiscard]] virtual Fitness fitnessOf(const Genome& genome, Scratch& scratch, double bar) const = 0;
    /// The mean score on the test group, or unknown without one.
    [[nodiscard]] virtual double testScoreOf(const Genome& genome) const = 0;
    [[nodiscard]] virtual Standings standingsOf(const RuleSet& rules) const = 0;
    [[nodiscard]] virtual int singleBest() const = 0;
    /// Those that a new rule for this row of the table should pick from.
    [[nodiscard]] virtual std::vector<int> methodsThatSuit(int row) const = 0;
    /// What was learned from, for the heading of a rule file.
    [[nodiscard]] virtual QString origin() const = 0;

    /// The chance that two of the genomes choose different methods for a row.
    [[nodiscard]] double disagreementOf(std::span<const Genome* const> genomes, Scratch& scratch) const;

    /// Throws an Error if the rules name what the table lacks, or don't fit in a genome.
    [[nodiscard]] Genome encode(const RuleSet& rules) const;
    [[nodiscard]] RuleSet decode(const Genome& genome) const;

protected:
    /// Throws an Error if the settings are out of range.
    Problem(EvolutionTask task, std::vector<int> rows);

private:
    EvolutionTask m_task;
    std::vector<int> m_rows;
    RowMasks m_masks;
};

} // namespace rulewright
