#pragma once

#include "core/evolve/evolution_settings.h"
#include "core/evolve/genome.h"

namespace rulewright {

/// The places of the candidates that make up the next population, the fittest first. An earlier one wins a tie.
///
/// The thesis takes the fittest. The robust preset takes one of each fitness before any second, so that copies don't
/// crowd out what is still growing. With time as an objective, it goes by Pareto fronts and then by crowding
/// distance (Deb and others, 2002).
[[nodiscard]] std::vector<int> chooseSurvivors(std::span<const Fitness> candidates, const EvolutionSettings& settings);

/// The candidates that no other beats in both merit and time, the fittest first, and one of each that are equal.
[[nodiscard]] std::vector<int> paretoFront(std::span<const Fitness> candidates);

} // namespace rulewright
