#pragma once

#include "core/base/random.h"
#include "core/base/work.h"

#include <span>

namespace rulewright {

/// To find weights whose sum over the columns comes near the targets.
struct WeightProblem {
    std::vector<std::vector<double>> columns;
    std::vector<double> targets;
    std::vector<double> penalties; ///< On the size of each weight.

    /// The mean absolute error, plus the penalties.
    [[nodiscard]] double loss(std::span<const double> weights) const;
};

struct SearchSize {
    int population = 200;
    int iterations = 500;
};

struct WeightRun {
    std::vector<double> weights;
    /// The best loss so far, at the start and after each iteration. Each costs one evaluation per member.
    std::vector<double> losses;
};

/// The hybrid adaptive genetic algorithm of Almas and others (2022). docs/ehhr.md gives the settings that the paper
/// leaves open. It stops early once the population has converged.
[[nodiscard]] WeightRun runHaga(const WeightProblem& problem, SearchSize size, Random random, const Work& work = {});

/// Their baseline: tournaments, one fixed crossover point, and a mutation rate of 0.02.
[[nodiscard]] WeightRun runPlainGa(const WeightProblem& problem, SearchSize size, Random random, const Work& work = {});

} // namespace rulewright
