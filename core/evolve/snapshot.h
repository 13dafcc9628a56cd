#pragma once

#include "core/evolve/front.h"
#include "core/rules/table_scoring.h"

#include <atomic>

namespace rulewright {

/// Where an evolution stands, as values that can leave its thread.
struct Snapshot {
    EvolutionSettings settings;
    std::vector<GenerationStats> history;
    RuleSet best;
    int bestRun = 0;
    Standings standings;
    std::vector<FrontPoint> front; ///< Of score and time, or at the end of score and size.

    [[nodiscard]] int generation() const { return static_cast<int>(history.size()) - 1; }
};

[[nodiscard]] Snapshot snapshotOf(const Evolution& evolution);

/// Finishes an evolution at a pace that may change meanwhile, with a snapshot for each frame or slow generation.
/// A pace of 0 means as fast as it goes.
void playEvolution(Evolution& evolution, const std::atomic<double>& generationsPerSecond, const Work& work,
                   const std::function<void(Snapshot)>& onSnapshot);

} // namespace rulewright
