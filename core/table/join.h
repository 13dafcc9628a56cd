#pragma once

#include "core/base/work.h"
#include "core/table/results_table.h"

namespace rulewright {

struct JoinedTable {
    ResultsTable table;
    QStringList warnings;
};

/// Adds the feature, score, time and further columns of a CSV file in the form of a results table.
/// Rows meet by dataset, and by group and size where the file gives them. A column that the table has is refused.
[[nodiscard]] JoinedTable joinColumns(ResultsTable table, const QString& path, const Work& work = {});

} // namespace rulewright
