#pragma once

#include "core/dataset/delimited.h"

#include <QStringList>

namespace rulewright {

/// Where the table lies among a file's records.
struct Layout {
    int firstRecord = 0; ///< The header, or else the first row.
    int width = 0;
    bool hasHeader = false;
    bool namedHeader = false; ///< The header has a name that was expected, or that is usual for text or labels.
};

[[nodiscard]] Layout findLayout(const Records& records, const QStringList& expectedNames);

[[nodiscard]] bool sameCells(const Records& records, int first, int second);

/// Names that people give to columns, in nameKey() form and the likeliest first.
[[nodiscard]] const QStringList& usualTextNames();
[[nodiscard]] const QStringList& usualLabelNames();

} // namespace rulewright
