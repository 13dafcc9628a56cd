#pragma once

#include "core/base/work.h"
#include "core/table/results_table.h"

namespace rulewright {

[[nodiscard]] QString shippedTablePath();

[[nodiscard]] ResultsTable readTable(const QString& path, const Work& work = {});

} // namespace rulewright
