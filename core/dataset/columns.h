#pragma once

#include "core/formats/sheet.h"

namespace rulewright {

/// Columns by name or by number from 1. What is left empty is guessed.
struct ColumnRequest {
    QStringList text;
    QString label;

    [[nodiscard]] QStringList names() const { return label.isEmpty() ? text : text + QStringList{label}; }
};

struct Columns {
    std::vector<int> text;
    int label = 0;
};

/// Letter case and surrounding spaces don't matter. Throws an Error that lists the columns if there is none.
[[nodiscard]] int findColumn(const Sheet& sheet, const QString& reference);
[[nodiscard]] std::vector<int> findColumns(const Sheet& sheet, const QStringList& references);

/// The column named "text", or else the one with the most text. `taken` is never chosen.
[[nodiscard]] int guessTextColumn(const Sheet& sheet, std::optional<int> taken = {});

/// The columns with the `earlier` names if the sheet has them all, or else the guessed one.
[[nodiscard]] std::vector<int> guessTextColumns(const Sheet& sheet, const QStringList& earlier);

/// Nothing, unless one column is clearly the likeliest. The `earlier` name of the labels comes first.
[[nodiscard]] std::optional<int> guessLabelColumn(const Sheet& sheet, const std::vector<int>& textColumns,
                                                  const QString& earlier = {});

/// Throws an Error that lists the columns where it cannot tell.
[[nodiscard]] Columns chooseColumns(const Sheet& sheet, const ColumnRequest& request);

/// A row's text cells, joined by line breaks.
void joinText(const Sheet& sheet, int row, const std::vector<int>& columns, std::string& text);

} // namespace rulewright
