#include "core/dataset/documents.h"

#include "core/dataset/columns.h"
#include "core/dataset/document_table.h"

namespace rulewright {

std::string_view Documents::cell(int document, const QString& column) const
{
    const auto found = cells.constFind(column);
    return found == cells.cend() ? std::string_view() : (*found)[document];
}

Documents Documents::select(std::span<const int> documents) const
{
    Documents part{texts.select(documents)};
    for (auto column = cells.cbegin(); column != cells.cend(); ++column)
        part.cells.insert(column.key(), column->select(documents));
    return part;
}

void Documents::addCells(const QStringList& columns, const DocumentTable& table, std::span<const int> ids)
{
    for (const QString& name : columns) {
        const int column = table.findColumn(name);
        Texts own;
        for (const int id : ids)
            own.append(table.cell(id, column));
        cells.insert(name, own);
    }
}

Documents Documents::of(const Sheet& sheet, const std::vector<int>& textColumns, const QStringList& otherColumns,
                        std::optional<int> onlyRow)
{
    const int first = onlyRow.value_or(0);
    const int end = onlyRow ? first + 1 : sheet.rowCount();
    Documents documents;
    std::string text;
    for (int row = first; row < end; ++row) {
        joinText(sheet, row, textColumns, text);
        documents.texts.append(text);
    }
    for (const QString& name : otherColumns) {
        const int column = findColumn(sheet, name);
        Texts own;
        for (int row = first; row < end; ++row)
            own.append(sheet.cell(row, column));
        documents.cells.insert(name, own);
    }
    return documents;
}

} // namespace rulewright
