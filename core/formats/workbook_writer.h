#pragma once

#include <QString>

#include <string_view>

namespace rulewright {

/// Builds an .xlsx workbook of one sheet. Text is typed as text, so nothing in it can become a formula, date or number.
class WorkbookWriter {
public:
    /// These throw an Error past what a spreadsheet can hold.
    void add(std::string_view cell) { add(QString::fromUtf8(cell.data(), std::ssize(cell))); }
    void add(const QString& cell);
    /// One that exactNumber() has spelled.
    void addNumber(std::string_view spelled);
    void endRow();

    [[nodiscard]] QByteArray bytes() const;

private:
    QByteArray m_rows;
    QByteArray m_cells;
    int m_rowCount = 0;
};

} // namespace rulewright
