#include "core/dataset/document_table.h"

#include "core/base/record.h"
#include "core/base/spelling.h"
#include "core/formats/sheet.h"
#include <algorithm>

namespace rulewright {

DocumentTable::DocumentTable(const Sheet& sheet, const std::vector<int>& taken, std::optional<int> idColumn)
    : m_files{sheet.path}
{
    for (int column = 0; column < sheet.columnCount(); ++column) {
        if (std::ranges::count(taken, column) > 0)
            continue;
        if (column == idColumn)
            m_idColumn = static_cast<int>(m_columns.size());
        m_sheetColumns.push_back(column);
        m_columns.append(sheet.header[column].isEmpty() ? QString::number(column + 1) : sheet.header[column]);
    }
}

int DocumentTable::add(const Sheet& sheet, int row)
{
    for (const int column : m_sheetColumns) {
        if (column >= sheet.records.width(sheet.rows[row]))
            break;
        m_cells.append(sheet.cell(row, column));
    }
    return endRow(0, sheet.line(row));
}

int DocumentTable::add(const DocumentTable& other, int id)
{
    for (int column = 0; column < m_columns.size(); ++column) {
        const qsizetype same = other.m_columns.indexOf(m_columns[column]);
        m_cells.append(other.cell(id, same < 0 && column == m_idColumn ? other.m_idColumn : static_cast<int>(same)));
    }
    for (int column = 0; column < other.m_columns.size(); ++column) {
        if (!m_columns.contains(other.m_columns[column])) {
            m_columns.append(other.m_columns[column]);
            m_cells.append(other.cell(id, column));
        }
    }
    if (!m_files.contains(other.fileOf(id)))
        m_files.append(other.fileOf(id));
    return endRow(static_cast<int>(m_files.indexOf(other.fileOf(id))), other.lineOf(id));
}

int DocumentTable::endRow(int file, int line)
{
    m_starts.push_back(m_cells.size());
    m_fileOf.push_back(file);
    m_lines.push_back(line);
    return size() - 1;
}

int DocumentTable::findColumn(const QString& name) const
{
    const auto found = std::ranges::find(m_columns, nameKey(name), nameKey);
    if (found != m_columns.end())
        return static_cast<int>(found - m_columns.begin());
    throw Error(m_files.value(0),
                Tr::tr("there is no column “%1” beside the text and the label. The others are: %2.")
                    .arg(excerpt(name), m_columns.isEmpty() ? Tr::tr("none") : excerpt(m_columns.join(u", "_s), 300)));
}

std::string_view DocumentTable::cell(int id, int column) const
{
    const bool isThere = id < size() && column >= 0 && column < m_starts[id + 1] - m_starts[id];
    return isThere ? m_cells[m_starts[id] + column] : std::string_view();
}

Record DocumentTable::save() const
{
    Record record;
    record.put("files", m_files);
    record.put("columns", m_columns);
    record.put("idColumn", m_idColumn);
    record.put("fileOf", m_fileOf);
    record.put("lines", m_lines);
    record.put("cells", m_cells);
    record.put("starts", m_starts);
    return record;
}

DocumentTable DocumentTable::load(const Record& saved)
{
    DocumentTable table;
    table.m_files = saved.texts("files");
    table.m_columns = saved.texts("columns");
    table.m_idColumn = saved.integer("idColumn", -1, static_cast<int>(table.m_columns.size()) - 1);
    table.m_lines = saved.integers("lines", Record::anyCount, 0, std::numeric_limits<int>::max());
    table.m_fileOf = saved.integers("fileOf", table.size(), 0, static_cast<int>(table.m_files.size()) - 1);
    table.m_cells = saved.packedTexts("cells");
    table.m_starts = saved.integers("starts", table.size() + 1, 0, table.m_cells.size());
    Record::require(std::ranges::is_sorted(table.m_starts));
    return table;
}

DocumentTable DocumentTable::ofLines(const QString& file, std::vector<int> lines)
{
    DocumentTable table;
    table.m_files = QStringList{file};
    table.m_lines = std::move(lines);
    table.m_fileOf.resize(table.size());
    table.m_starts.resize(table.size() + 1);
    return table;
}

} // namespace rulewright
