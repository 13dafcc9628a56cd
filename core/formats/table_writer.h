#pragma once

#include "core/base/work.h"
#include "core/formats/csv_writer.h"

namespace rulewright {

enum class TableFormat { Csv, Tsv, Workbook };

/// By the ending of a file's name. Throws an Error if that promises a format that Rulewright does not write.
[[nodiscard]] TableFormat tableFormatOf(const QString& path);

/// For a spreadsheet, to which every cell is to be text.
[[nodiscard]] QByteArray writeTable(TableFormat format, int rows, const std::function<QStringList(int row)>& cellsOf,
                                    const Work& work = {});

} // namespace rulewright
