#pragma once

#include "core/base/texts.h"

#include <QMap>

#include <optional>

namespace rulewright {

class DocumentTable;
struct Sheet;

/// What a model reads: texts, and those other cells of their rows that it learned from or that its rules look at.
struct Documents {
    Texts texts;
    QMap<QString, Texts> cells; ///< By the name of their column.

    [[nodiscard]] int size() const { return texts.size(); }
    /// Empty if there is no such column, as for a text that was typed.
    [[nodiscard]] std::string_view cell(int document, const QString& column) const;
    [[nodiscard]] Documents select(std::span<const int> documents) const;

    /// These throw an Error if a column is missing. Its letter case does not matter.
    void addCells(const QStringList& columns, const DocumentTable& table, std::span<const int> ids);
    [[nodiscard]] static Documents of(const Sheet& sheet, const std::vector<int>& textColumns,
                                      const QStringList& otherColumns, std::optional<int> onlyRow = {});
};

} // namespace rulewright
