#pragma once

#include "core/formats/sheet.h"

namespace rulewright {

/// Reads the numbers of one sheet, which may have decimal points or decimal commas but not both.
class NumberReader {
public:
    explicit NumberReader(const Sheet& sheet);

    /// Unknown for an empty cell, "NA" and the like. Throws an Error that names the cell for anything else.
    [[nodiscard]] double number(int row, int column);
    [[nodiscard]] std::optional<int> wholeNumber(int row, int column);

    /// Call this last: only the whole sheet can tell whether "1,203" was a little more than one.
    void finish() const;

private:
    [[nodiscard]] Error error(int row, int column, const QString& cause) const;

    const Sheet& m_sheet;
    bool m_sawPoint = false;
    bool m_sawClearComma = false;
    std::optional<std::pair<int, int>> m_firstComma;
};

} // namespace rulewright
