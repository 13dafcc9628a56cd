#pragma once

#include "core/solve/online_selection.h"
#include "core/stats/league.h"

namespace rulewright {

constexpr int usualSearchSeeds = 30;
constexpr int mostSearchSeeds = 1000;

/// Every selector with every acceptance criterion, by the gaps of their best solutions. Each seed takes the next
/// instance in turn, and all pairs get the same ones.
[[nodiscard]] League comparePairs(const Domain& domain, std::span<const Instance> instances,
                                  const SearchSettings& settings, int seeds, const Work& work = {});

} // namespace rulewright
