#pragma once

#include "core/dataset/sheet.h"
#include "core/table/results_table.h"

namespace rulewright {

[[nodiscard]] ResultsTable readTableCsv(const QString& path, const Work& work = {});

/// The two steps of readTableCsv().
[[nodiscard]] Sheet readTableSheet(const QString& path, const Work& work = {});
[[nodiscard]] ResultsTable tableOf(const Sheet& sheet, const Work& work = {});

/// Optional columns appear only if some row needs them.
[[nodiscard]] QByteArray toCsv(const ResultsTable& table);

} // namespace rulewright
