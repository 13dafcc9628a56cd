#pragma once

#include "core/evolve/problem.h"
#include "core/stats/league.h"

namespace rulewright {

struct NamedSettings {
    QString name;
    EvolutionSettings settings;
};

constexpr int mostComparedSeeds = 100;

/// Validates each of the settings with that many seeds, counted from 0.
///
/// The trials are the unseen families or instances, each with its mean over the seeds: more seeds would otherwise make
/// any difference significant. The deviations are between the seeds.
[[nodiscard]] League compareSettings(const EvolutionTask& task, const std::vector<NamedSettings>& rivals, int seeds,
                                     const Work& work = {});

} // namespace rulewright
