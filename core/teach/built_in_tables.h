#pragma once

#include "core/table/results_table.h"

namespace rulewright {

/// As lessons spell them: sorting, thesis, shipped and recipes.
[[nodiscard]] QStringList builtInTableIds();

/// The shipped table with only the thesis's meta-features and methods, among which there is little to choose.
[[nodiscard]] ResultsTable thesisPartOf(const ResultsTable& shipped);

} // namespace rulewright
