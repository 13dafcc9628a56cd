#pragma once

#include "core/solve/domain.h"

namespace rulewright::packing {

// In the order in which binPacking() names them.
enum Heuristic { FirstFit, BestFit, WorstFit, NextFit, NewBin, RoomyFit, SumOfSquares };
enum Feature { Size, Gap, OpenBins, HalfEmpty, MeanSize, Arrived, FeatureCount };
enum Move { Shift, Swap, EmptyBin, Repack, Split };

[[nodiscard]] std::unique_ptr<Construction> onlinePacking();
[[nodiscard]] std::unique_ptr<CandidateSolution> movablePacking(const Instance& instance, const Solution& bins);

} // namespace rulewright::packing
