#pragma once

#include "core/base/work.h"
#include "core/table/results_table.h"

namespace rulewright {

[[nodiscard]] ResultsTable readTableCsv(const QString& path, const Work& work = {});

/// Optional columns appear only if some row needs them.
[[nodiscard]] QByteArray toCsv(const ResultsTable& table);

} // namespace rulewright
