#pragma once

#include "core/formats/sheet.h"

namespace rulewright {

/// Columns by name or by number from 1. What is left empty is guessed.
struct ColumnRequest {
    QStringList text;
    QString label;
    QStringList indicators; ///< In place of `label`: a column of 0 and 1 for each class.

    [[nodiscard]] QStringList labelNames() const { return label.isEmpty() ? indicators : QStringList{label}; }
    [[nodiscard]] QStringList names() const { return text + labelNames(); }
};

struct Columns {
    std::vector<int> text;
    std::vector<int> label; ///< One, or the indicators.
};

/// The user can mend it by choosing a column.
class UnclearColumn : public Error {
public:
    using Error::Error;
};

/// Their numbers and names, or else their first cells, for a message.
[[nodiscard]] QString listColumns(const Sheet& sheet);

/// Letter case and surrounding spaces don't matter. Throws UnclearColumn, which lists the columns, if there is none.
[[nodiscard]] int findColumn(const Sheet& sheet, const QString& reference);
[[nodiscard]] std::vector<int> findColumns(const Sheet& sheet, const QStringList& references);

/// The column named "text", or else the one with the most text. `taken` is never chosen.
[[nodiscard]] int guessTextColumn(const Sheet& sheet, std::optional<int> taken = {});

/// The columns with the `earlier` names if the sheet has them all, or else the guessed one.
[[nodiscard]] std::vector<int> guessTextColumns(const Sheet& sheet, const QStringList& earlier);

/// Those that mostly hold several words.
[[nodiscard]] std::vector<int> proseColumns(const Sheet& sheet);

/// Empty, unless one column or one set of indicators is clearly the likeliest. The `earlier` names come first.
[[nodiscard]] std::vector<int> guessLabelColumns(const Sheet& sheet, const std::vector<int>& textColumns,
                                                 const QStringList& earlier = {});

/// Whether some other column has few enough different values.
[[nodiscard]] bool mayHaveLabels(const Sheet& sheet, const std::vector<int>& textColumns);

/// Throws an Error that lists the columns where it cannot tell.
[[nodiscard]] Columns chooseColumns(const Sheet& sheet, const ColumnRequest& request);

/// A row's text cells, joined by line breaks.
void joinText(const Sheet& sheet, int row, const std::vector<int>& columns, std::string& text);

/// One that is named as an id, and mostly tells the rows apart.
[[nodiscard]] std::optional<int> guessIdColumn(const Sheet& sheet, const Columns& taken);

} // namespace rulewright
