#pragma once

#include "core/table/results_table.h"

namespace rulewright {

/// A classic selection problem, for teaching: which algorithm sorts a list in the fewest steps?
///
/// The lists are random, from a fixed seed. A score is the fewest steps of any algorithm over the algorithm's own.
[[nodiscard]] ResultsTable sortingTable();

} // namespace rulewright
