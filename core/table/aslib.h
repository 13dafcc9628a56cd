#pragma once

#include "core/base/work.h"
#include "core/table/results_table.h"

namespace rulewright {

/// Reads a scenario of the Algorithm Selection Library (Bischl and others, 2016), by its first performance measure.
///
/// Repetitions are averaged, and the folds are those of the first repetition. A run that did not end well is a
/// failed or timed-out cell. But running times become PAR10.
[[nodiscard]] ResultsTable readAslib(const QString& folder, const Work& work = {});

} // namespace rulewright
