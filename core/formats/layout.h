#pragma once

#include "core/formats/sheet.h"

namespace rulewright {

/// Where the table lies among a file's records.
struct Layout {
    int firstRecord = 0; ///< The header, or else the first row.
    int width = 0;
    bool hasHeader = false;
    bool namedHeader = false; ///< The header has a name that was expected, or that is usual for text or labels.
};

[[nodiscard]] Layout findLayout(const Records& records, const QStringList& expectedNames);

/// What cells beyond the table's last column are. In delimited text they show that a separator lacks its quotes.
enum class WideRows { AreFaults, HoldNotes };

/// The table among the records. Repeats of its header, and titles above it, are left out.
[[nodiscard]] Sheet sheetOf(const QString& path, Records records, const SheetOptions& options,
                            WideRows wideRows = WideRows::AreFaults);

/// The rows of a later part of the file whose start gave `first`. `records` count their lines from the part's start.
[[nodiscard]] Sheet continuationOf(const Sheet& first, const Records& records, int linesBefore);

void checkColumnCount(const QString& path, int line, qsizetype columns);
[[nodiscard]] Error nestedTooDeep(const QString& path, int line);

[[nodiscard]] bool sameCells(const Records& records, int first, int second);

/// Whether a folder or a list is named as a part of a corpus: train, test and so on.
[[nodiscard]] bool isSplitName(const QString& name);

/// Names that people give to columns, in nameKey() form and the likeliest first.
[[nodiscard]] const QStringList& usualTextNames();
[[nodiscard]] const QStringList& usualLabelNames();
/// Both of those, and the expected ones that are not numbers.
[[nodiscard]] QStringList familiarNames(const QStringList& expected);

} // namespace rulewright
