#pragma once

#include "core/formats/sheet.h"
#include "core/table/results_table.h"

namespace rulewright {

[[nodiscard]] ResultsTable readTableCsv(const QString& path, const Work& work = {});

/// For what toCsv() gave. `path` is only for messages.
[[nodiscard]] ResultsTable tableFromCsv(const QByteArray& bytes, const QString& path);

/// The two steps of readTableCsv().
[[nodiscard]] Sheet readTableSheet(const QString& path, const Work& work = {});
[[nodiscard]] ResultsTable tableOf(const Sheet& sheet, const Work& work = {});

/// Optional columns appear only if some row needs them.
[[nodiscard]] QByteArray toCsv(const ResultsTable& table);

} // namespace rulewright
