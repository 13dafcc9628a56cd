#pragma once

#include "core/formats/sheet.h"

/// Labels that come as a column for each class, with 1 for a document's class and 0 for the others.
namespace rulewright {

/// Those that hold only 0 and 1, or the like.
[[nodiscard]] std::vector<int> indicatorsAmong(const Sheet& sheet, std::vector<int> columns);

/// The columns among `candidates` that together give nearly every row one class. It is empty if there are none.
[[nodiscard]] std::vector<int> guessIndicators(const Sheet& sheet, std::vector<int> candidates);

class IndicatorColumns {
public:
    IndicatorColumns(const Sheet& sheet, std::vector<int> columns);

    /// Empty if every cell is. Throws an Error if one holds something else.
    [[nodiscard]] std::string labelOf(int row) const;

private:
    const Sheet& m_sheet;
    std::vector<int> m_columns;
    Texts m_classes;
};

} // namespace rulewright
