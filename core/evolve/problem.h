#pragma once

#include "core/evolve/evolution_settings.h"
#include "core/evolve/row_masks.h"
#include "core/solve/instance_set.h"

#include <map>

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
    /// What its scores are, and which way is better.
    [[nodiscard]] QString measure() const
    {
        return instances ? instances->domain->measure + u" ↓"_s : table->measure();
    }
};

/// What all runs of one evolution share: what rules look at and pick from, and how fit a genome is.
class Problem {
public:
    /// One thread's working memory.
    struct Scratch {
        std::vector<RowMasks::Word> masks;
        std::unique_ptr<Construction> construction;
        std::map<Policy, std::vector<double>> gaps; ///< Of rules that were raced, on the instances that they reached.
        std::vector<float> weights; ///< Of the rows, where they differ.
    };
    static constexpr double hopeless = -std::numeric_limits<double>::infinity();

    virtual ~Problem() = default;
    Q_DISABLE_COPY_MOVE(Problem)

    [[nodiscard]] const EvolutionTask& task() const { return m_task; }
    [[nodiscard]] const ResultsTable& table() const { return *m_task.table; }
    [[nodiscard]] const EvolutionSettings& settings() const { return m_task.settings; }
    /// Those of the table that thresholds are drawn from.
    [[nodiscard]] const std::vector<int>& rows() const { return m_rows; }
    [[nodiscard]] const Repertoire& repertoire() const { return m_repertoire; }
    [[nodiscard]] const RowMasks& masks() const { return m_masks; }
    /// A score as a number that is higher when better, and back again.
    [[nodiscard]] double merit(double score) const { return table().lowerIsBetter ? -score : score; }

    /// Less the settings' charges. It may be cut short, with a hopeless merit, once that is clearly below `bar`.
    [[nodiscard]] virtual Fitness fitnessOf(const Genome& genome, Scratch& scratch, double bar) const = 0;
    [[nodiscard]] virtual double trainScoreOf(const Genome& /*genome*/, const Fitness& fitness) const
    {
        return fitness.score;
    }
    /// The mean score on the test group, or unknown without one.
    [[nodiscard]] virtual double testScoreOf(const Genome& genome) const = 0;
    [[nodiscard]] virtual Standings standingsOf(const RuleSet& rules) const = 0;
    /// The action that does best alone.
    [[nodiscard]] virtual int singleBest() const = 0;
    /// Those that a new rule for one of rows() should pick from.
    [[nodiscard]] virtual std::vector<int> actionsThatSuit(int place) const = 0;
    /// Readies a run's scratch, and may give a member for its first population.
    [[nodiscard]] virtual std::optional<Genome> begin(int /*run*/, Scratch& /*scratch*/, Random& /*random*/) const
    {
        return {};
    }
    /// The genome after a local search, if the problem has one.
    [[nodiscard]] virtual std::optional<Genome> refined(const Genome& /*genome*/, Scratch& /*scratch*/) const
    {
        return {};
    }
    /// What was learned from, for the heading of a rule file.
    [[nodiscard]] virtual QString origin() const;

    /// The chance that two of the genomes choose different methods for a row.
    [[nodiscard]] double disagreementOf(std::span<const Genome* const> genomes, Scratch& scratch) const;

    /// All that they say must be in the repertoire. Throws an Error if they don't fit in a genome.
    [[nodiscard]] Genome encode(const RuleSet& rules) const;
    [[nodiscard]] RuleSet decode(const Genome& genome) const;

protected:
    Problem(EvolutionTask task, std::vector<int> rows, Repertoire repertoire);

    /// All of the table's, and what the task's starting rules say besides.
    [[nodiscard]] static Repertoire repertoireFor(const EvolutionTask& task);
    /// The scored ones among the `given` rows, by default the train group. Throws an Error if nothing can be learned.
    [[nodiscard]] static std::vector<int> rowsFor(const EvolutionTask& task,
                                                  const std::optional<std::vector<int>>& given);

private:
    EvolutionTask m_task;
    std::vector<int> m_rows;
    Repertoire m_repertoire;
    RowMasks m_masks;
};

} // namespace rulewright
