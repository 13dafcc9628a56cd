#pragma once

#include "core/table/instance_clock.h"

namespace rulewright {

/// Finds short schedules that solve many of some instances, each with a weight.
///
/// A running time counts as a blur around what was measured, on a logarithmic scale. Otherwise each slice would end
/// just after some training instance's time, and miss the next instance that is a little harder.
class ScheduleFitter {
public:
    /// Solvers in their order, each with a rung of a ladder of shares of the cutoff. The longest takes what is left.
    struct Share {
        int solver = 0;
        int rung = 0;

        bool operator==(const Share&) const = default;
    };
    using Plan = std::vector<Share>;

    /// The table must have a cutoff.
    ScheduleFitter(const ResultsTable& table, std::span<const int> rows);

    /// A few seconds each for the best solver, and for those that best make up for it.
    [[nodiscard]] Plan fitPresolver() const;
    /// For after a presolver.
    [[nodiscard]] Plan fit(std::span<const float> weights, const Plan& presolver, int mostSolvers = 3) const;

    /// For each row, the chance that it is not solved.
    [[nodiscard]] std::vector<float> missesOf(const Plan& plan) const;
    /// For each row, the expected PAR10 as a share of the penalty.
    [[nodiscard]] std::vector<float> lossesOf(const Plan& plan) const;

    [[nodiscard]] std::vector<Turn> turnsOf(const Plan& presolver) const;
    [[nodiscard]] std::vector<Turn> turnsOf(const Plan& plan, const Plan& presolver) const;
    /// The nearest to a schedule that someone wrote.
    [[nodiscard]] Plan planOf(std::span<const Turn> turns, const Plan& presolver) const;

private:
    struct Limits {
        int helpers = 0;
        double longestHelp = 1.0;
        double budget = 1.0;
    };

    [[nodiscard]] const float* misses(Share share) const;
    [[nodiscard]] std::vector<int> solversByLoss(std::span<const float> weights) const;
    [[nodiscard]] Plan helpersFor(int main, std::span<const float> weights, const Limits& limits) const;
    [[nodiscard]] std::optional<Share> bestHelper(int main, const Plan& others, std::span<const float> weights,
                                                  const Limits& limits) const;

    double m_cutoff;
    int m_rows;
    std::vector<std::vector<float>> m_times; ///< By solver and row, as shares of the cutoff and at most 1.
    std::vector<float> m_misses; ///< By solver, rung and row.
};

} // namespace rulewright
