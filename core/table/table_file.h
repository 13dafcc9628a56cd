#pragma once

#include "core/base/work.h"
#include "core/table/results_table.h"

namespace rulewright {

[[nodiscard]] QString shippedTablePath();

/// Its rows without the further sizes: one for each corpus and group.
[[nodiscard]] ResultsTable atMainSize(const ResultsTable& shipped);

/// A CSV file, or the folder of an ASlib scenario.
[[nodiscard]] ResultsTable readTable(const QString& path, const Work& work = {});

} // namespace rulewright
