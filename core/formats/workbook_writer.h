#pragma once

#include <QStringList>

#include <string_view>

namespace rulewright {

/// Builds an .xlsx workbook of one sheet. Text is typed as text, so nothing in it can become a formula, date or number.
class WorkbookWriter {
public:
    /// These throw an Error past what a spreadsheet can hold.
    void add(std::string_view cell) { add(QString::fromUtf8(cell.data(), std::ssize(cell))); }
    void add(const QString& cell);
    /// One that is spelled as in a file. `format` is a workbook's code, such as "yyyy-mm-dd".
    void addNumber(std::string_view spelled, const QString& format = {});
    void endRow();

    [[nodiscard]] QByteArray bytes() const;

private:
    QByteArray m_rows;
    QByteArray m_cells;
    QStringList m_formats;
    int m_rowCount = 0;
};

} // namespace rulewright
