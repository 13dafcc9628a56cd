#pragma once

#include "core/evolve/problem.h"

namespace rulewright {

/// Rules pick a heuristic at each step of solving an instance, and earn how near to its bound they end.
class DomainProblem final : public Problem {
public:
    explicit DomainProblem(const EvolutionTask& task);

    /// Instances are solved in turn, and the race ends when those so far show that the bar is out of reach.
    [[nodiscard]] Fitness fitnessOf(const Genome& genome, Scratch& scratch, double bar) const override;
    [[nodiscard]] double testScoreOf(const Genome& genome) const override;
    [[nodiscard]] Standings standingsOf(const RuleSet& rules) const override;
    [[nodiscard]] int singleBest() const override;
    [[nodiscard]] std::vector<int> actionsThatSuit(int place) const override;
    [[nodiscard]] QString origin() const override;

private:
    [[nodiscard]] const InstanceSet& set() const { return *task().instances; }
    [[nodiscard]] double gapOn(int instance, const Policy& policy, Scratch& scratch) const;

    TableScorer m_scorer;
    std::vector<int> m_train; ///< In a random order, since a file's may go from easy to hard.
    int m_singleBest; ///< Among all the domain's heuristics, of which the table may lack some.
    double m_singleBestGap;
};

/// The robust preset, as it suits these instances: about the same work however many items they have.
[[nodiscard]] EvolutionSettings usualSettingsFor(const InstanceSet& instances);

} // namespace rulewright
