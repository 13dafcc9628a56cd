#pragma once

#include "core/base/texts.h"
#include <QStringList>
#include <optional>

namespace rulewright {

class Record;
struct Sheet;

/// Where each document stands in the user's files, and what else its row holds. A document's id is its place here.
/// The table only grows, and a dataset's parts share it, so an id lasts through splitting, relabelling and saving.
class DocumentTable {
public:
    DocumentTable() = default;
    /// For rows of this sheet, with all its columns but `taken`. The id column is the user's own.
    DocumentTable(const Sheet& sheet, const std::vector<int>& taken, std::optional<int> idColumn);

    /// These return the new document's id. Columns of another table are matched by their names.
    int add(const Sheet& sheet, int row);
    int add(const DocumentTable& other, int id);

    [[nodiscard]] int size() const { return static_cast<int>(m_lines.size()); }
    [[nodiscard]] double bytes() const { return double(m_cells.byteCount()) + 8.0 * m_cells.size() + 12.0 * size(); }
    [[nodiscard]] const QStringList& files() const { return m_files; }
    [[nodiscard]] const QStringList& columns() const { return m_columns; }
    /// Whatever its letter case. Throws an Error if there is none.
    [[nodiscard]] int findColumn(const QString& name) const;
    /// −1 if there is none.
    [[nodiscard]] int idColumn() const { return m_idColumn; }

    /// A dataset that was made in memory has an empty table. Its lines are then those of the file that toCsv() writes.
    [[nodiscard]] int lineOf(int id) const { return id < size() ? m_lines[id] : id + 2; }
    [[nodiscard]] QString fileOf(int id) const { return id < size() ? m_files[m_fileOf[id]] : QString(); }
    [[nodiscard]] std::string_view cell(int id, int column) const;

    [[nodiscard]] Record save() const;
    [[nodiscard]] static DocumentTable load(const Record& saved);
    /// For datasets of format 1, which kept no more.
    [[nodiscard]] static DocumentTable ofLines(const QString& file, std::vector<int> lines);

private:
    int endRow(int file, int line);

    QStringList m_files;
    QStringList m_columns;
    std::vector<int> m_sheetColumns; ///< Of the sheet that it was made for.
    int m_idColumn = -1;
    std::vector<int> m_fileOf;
    std::vector<int> m_lines;
    Texts m_cells; ///< Row after row. A row may end early.
    std::vector<int> m_starts{0};
};

} // namespace rulewright
