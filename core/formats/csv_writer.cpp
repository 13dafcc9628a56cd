#include "core/formats/csv_writer.h"

#include "core/base/decoding.h"
#include "core/base/numbers.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace rulewright {
namespace {

bool spreadsheetWouldRun(std::string_view cell)
{
    const std::size_t first = cell.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || std::string_view("=+-@").find(cell[first]) == std::string_view::npos)
        return false;
    bool isNumber = false;
    const double number = QByteArray(cell.data(), std::ssize(cell)).replace(',', '.').toDouble(&isNumber);
    return !isNumber || !std::isfinite(number);
}

} // namespace

CsvWriter::CsvWriter(Cells cells, char delimiter)
    : m_cells(cells)
    , m_delimiter(delimiter)
{
}

void CsvWriter::add(std::string_view cell)
{
    if (std::exchange(m_rowStarted, true))
        m_bytes.append(m_delimiter);
    // A spreadsheet may split at semicolons and tabs too, and would then meet a new, unguarded cell.
    const bool quoted = std::ranges::any_of(cell, [](char byte) {
        return byte == ',' || byte == '"' || byte == '\n' || byte == '\r' || byte == ';' || byte == '\t';
    });
    std::string readable; // A zero byte would keep the file from being opened as text.
    if (cell.find('\0') != std::string_view::npos) {
        std::ranges::replace_copy(cell, std::back_inserter(readable), '\0', ' ');
        cell = readable;
    }
    if (quoted)
        m_bytes.append('"');
    if (m_cells == Cells::Guarded && spreadsheetWouldRun(cell))
        m_bytes.append('\'');
    for (std::size_t quote = cell.find('"'); quote != std::string_view::npos; quote = cell.find('"')) {
        m_bytes.append(cell.substr(0, quote + 1)).append('"');
        cell.remove_prefix(quote + 1);
    }
    m_bytes.append(cell);
    if (quoted)
        m_bytes.append('"');
}

void CsvWriter::add(const QString& cell)
{
    add(cell.toStdString());
}

void CsvWriter::add(double number)
{
    add(std::isnan(number) ? QString() : exactNumber(number));
}

void CsvWriter::addRow(const QStringList& cells)
{
    for (const QString& cell : cells)
        add(cell);
    endRow();
}

void CsvWriter::endRow()
{
    m_bytes.append('\n');
    m_rowStarted = false;
}

void checkCsvName(const QString& path)
{
    static const QStringList others = u"xlsx xls ods json jsonl tsv arff parquet html gz zip"_s.split(u' ');
    if (const QString ending = QFileInfo(path).suffix(); others.contains(ending, Qt::CaseInsensitive))
        throw Error(path, Tr::tr("this would be CSV, and not .%1. Give it a name that ends in .csv.").arg(ending));
}

QByteArray forExcel(QByteArray csv)
{
    return csv.prepend(QByteArrayView(byteOrderMark));
}

std::string_view unguarded(std::string_view cell)
{
    return cell.starts_with('\'') && spreadsheetWouldRun(cell.substr(1)) ? cell.substr(1) : cell;
}

} // namespace rulewright
