#pragma once

#include "core/evolve/problem.h"

namespace rulewright {

/// Rules pick from a Portfolio, and are fit by its smoothed losses. Each run starts from a tree, and its best member
/// is refined by local search. In a committee, each run learns from a bootstrap sample.
class SelectorProblem final : public Problem {
public:
    SelectorProblem(const EvolutionTask& task, const std::optional<std::vector<int>>& given, const Work& work);

    /// Whether the task's settings and table call for it.
    [[nodiscard]] static bool suits(const EvolutionTask& task);

    [[nodiscard]] Fitness fitnessOf(const Genome& genome, Scratch& scratch, double bar) const override;
    [[nodiscard]] double trainScoreOf(const Genome& genome, const Fitness& fitness) const override;
    [[nodiscard]] double testScoreOf(const Genome& genome) const override;
    [[nodiscard]] Standings standingsOf(const RuleSet& rules) const override;
    [[nodiscard]] int singleBest() const override { return m_bestAlone; }
    [[nodiscard]] std::vector<int> actionsThatSuit(int place) const override;
    [[nodiscard]] std::optional<Genome> begin(int run, Scratch& scratch, Random& random) const override;
    /// Without the rules that claim too few rows, with the best action for each rule, and then the best threshold for
    /// each condition, with all else as it is.
    [[nodiscard]] std::optional<Genome> refined(const Genome& genome, Scratch& scratch) const override;

    // For growing a tree. Prices are in losses, summed over the rows.
    [[nodiscard]] ConstView losses() const { return m_portfolio.losses.view(); }
    /// Each rule pays this for its action, which pulls it towards those that do well everywhere.
    [[nodiscard]] const std::vector<float>& actionPrices() const { return m_actionPrices; }
    [[nodiscard]] double conditionPrice() const { return m_conditionPrice; }
    [[nodiscard]] int fewestRows() const { return m_fewestRows; }
    /// For all rows, of the feature steps that are not among the `computed` ones, to which it adds them.
    [[nodiscard]] double priceOfComputing(int subject, std::uint64_t& computed) const;

private:
    SelectorProblem(const EvolutionTask& task, const std::vector<int>& rows, Portfolio portfolio);
    void priceFeatureSteps();
    [[nodiscard]] double scoreOn(const Genome& genome, std::span<const int> rows) const;
    [[nodiscard]] std::vector<int> claimants(const Genome& genome, Scratch& scratch) const;
    void refineThreshold(Genome& genome, int rule, int condition, Scratch& scratch) const;

    Portfolio m_portfolio;
    TableScorer m_scorer;
    std::vector<float> m_actionPrices;
    int m_bestAlone = 0;
    double m_gap = 0.0; ///< From that action's loss to the least that any rules could have.
    double m_conditionPrice = 0.0;
    double m_entryPrice = 0.0;
    int m_fewestRows = 1;
    std::vector<std::uint64_t> m_stepsOf; ///< Each subject's feature steps, as bits.
    std::vector<double> m_stepPrices;
    double m_meritOfNoLoss = 0.0;
};

/// The preset's own, but for the robust preset on running times.
[[nodiscard]] EvolutionSettings usualSettingsFor(const ResultsTable& table);

} // namespace rulewright
