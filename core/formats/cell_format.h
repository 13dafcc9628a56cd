#pragma once

#include <QString>

namespace rulewright {

/// What a workbook's number format says about the meaning of a cell. Anything merely decorative is ignored.
struct CellFormat {
    bool hasDate = false;
    bool hasTime = false;
    int leastDigits = 0; ///< For codes with leading zeros, such as "00000".

    /// `code` is empty for the formats that are built in (ECMA-376, part 1, 18.8.30).
    [[nodiscard]] static CellFormat of(int id, const QString& code);
    [[nodiscard]] QString show(const QString& stored, bool countsFrom1904) const;
};

/// A workbook writes characters that XML cannot hold as _xHHHH_.
[[nodiscard]] QString unescapedCell(QString text);
[[nodiscard]] QString escapedCell(const QString& text);

} // namespace rulewright
