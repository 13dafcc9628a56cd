#include "core/formats/layout.h"

#include <algorithm>
#include <map>

namespace rulewright {
namespace {

constexpr int mostTitleRows = 30;
constexpr int sampledRecords = 2000;
constexpr std::size_t longestName = 200;

int filledCells(const Records& records, int record)
{
    int filled = 0;
    for (int column = 0; column < records.width(record); ++column)
        filled += isBlank(records.cell(record, column)) ? 0 : 1;
    return filled;
}

int commonestWidth(const Records& records)
{
    std::map<int, int, std::greater<>> counts;
    for (int record = 0; record < std::min(records.size(), sampledRecords); ++record)
        ++counts[records.width(record)];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Whether a cell's value comes again in its column, as a label does and a name does not.
bool recurs(const Records& records, int record, int column)
{
    const std::string_view cell = records.cell(record, column);
    for (int later = record + 1; later < std::min(records.size(), sampledRecords); ++later) {
        if (records.cell(later, column) == cell && !sameCells(records, record, later))
            return true;
    }
    return false;
}

int knownNames(const Records& records, int record, const QStringList& names)
{
    int known = 0;
    for (int column = 0; column < records.width(record); ++column) {
        const std::string_view cell = records.cell(record, column);
        if (cell.size() > longestName)
            return 0;
        known += names.contains(nameKey(toQString(cell))) && !recurs(records, record, column) ? 1 : 0;
    }
    return known;
}

bool looksLikeData(const Records& records, int record)
{
    constexpr int mostWordsInName = 8;
    for (int column = 0; column < records.width(record); ++column) {
        const std::string_view cell = records.cell(record, column);
        bool isNumber = false;
        std::ignore = QByteArrayView(cell).toDouble(&isNumber);
        if (isNumber || cell.size() > longestName || (!isBlank(cell) && recurs(records, record, column)))
            return true;
        // Forms use whole questions as names.
        if (std::ranges::count(cell, ' ') >= mostWordsInName && !cell.ends_with('?'))
            return true;
    }
    return false;
}

void collectRows(Sheet& sheet, int firstRecord)
{
    const Records& records = sheet.records;
    for (int record = firstRecord + (sheet.hasHeader ? 1 : 0); record < records.size(); ++record) {
        for (int column = sheet.columnCount(); column < records.width(record); ++column) {
            if (!isBlank(records.cell(record, column))) {
                throw Error(sheet.path, records.line(record),
                            Tr::tr("this row has %1 fields, but the table has %2 columns. Put quotes around text "
                                   "that holds the separator.")
                                .arg(records.width(record))
                                .arg(sheet.columnCount()));
            }
        }
        const bool repeatsHeader =
            sheet.hasHeader && sheet.columnCount() > 1 && sameCells(records, record, firstRecord);
        const bool closesMarkdown =
            record + 1 == records.size() && records.width(record) == 1 && records.cell(record, 0) == "```";
        if (!repeatsHeader && !closesMarkdown)
            sheet.rows.push_back(record);
    }
}

} // namespace

Layout findLayout(const Records& records, const QStringList& expectedNames)
{
    if (records.size() == 0)
        return {};
    QStringList names = usualTextNames() + usualLabelNames();
    for (const QString& name : expectedNames) {
        if (name.toInt() == 0)
            names.append(nameKey(name));
    }

    const int width = commonestWidth(records);
    constexpr int mostFullTitles = 2;
    std::vector<int> fullRows;
    for (int record = 0; record < std::min(records.size(), mostTitleRows) && fullRows.size() <= mostFullTitles;
         ++record) {
        // A title with a comma can look like a row, but below one a single familiar word is no proof of a header.
        const bool wideEnough = records.width(record) >= std::min(width, 2);
        if (wideEnough && knownNames(records, record, names) >= (fullRows.empty() ? 1 : 2))
            return {record, records.width(record), true, true};
        if (records.width(record) >= width && filledCells(records, record) >= std::min(width, 2))
            fullRows.push_back(record);
    }
    const int first = fullRows.empty() ? 0 : fullRows.front();
    const bool hasHeader = width > 1 && !looksLikeData(records, first);
    return {first, hasHeader ? records.width(first) : width, hasHeader, false};
}

Sheet sheetOf(const QString& path, Records records, const SheetOptions& options)
{
    if (records.size() == 0)
        throw Error(path, 1, Tr::tr("the file is empty."));
    const Layout layout = findLayout(records, options.expectedNames);
    Sheet sheet{.path = path, .records = std::move(records), .hasHeader = options.hasHeader.value_or(layout.hasHeader)};
    sheet.firstLine = sheet.records.line(layout.firstRecord);
    checkColumnCount(path, sheet.firstLine, layout.width);
    for (int column = 0; column < layout.width; ++column)
        sheet.header.append(sheet.hasHeader ? toQString(sheet.records.cell(layout.firstRecord, column)) : QString());
    collectRows(sheet, layout.firstRecord);
    if (layout.firstRecord > 0)
        sheet.warnings.append(
            Tr::tr("The table starts on line %1. What stands above was left out.").arg(sheet.firstLine));
    return sheet;
}

Sheet continuationOf(const Sheet& first, const Records& records, int linesBefore)
{
    Sheet sheet{.path = first.path, .header = first.header, .hasHeader = first.hasHeader, .firstLine = first.firstLine};
    for (const QString& name : first.header)
        sheet.records.addCell(name.toStdString());
    sheet.records.endRecord(first.firstLine);
    sheet.records.append(records, linesBefore);
    collectRows(sheet, 0);
    return sheet;
}

void checkColumnCount(const QString& path, int line, qsizetype columns)
{
    constexpr int mostColumns = 20'000;
    if (columns > mostColumns)
        throw Error(path, line, Tr::tr("the table has more than the limit of %L1 columns.").arg(mostColumns));
}

bool sameCells(const Records& records, int first, int second)
{
    for (int column = 0; column < std::max(records.width(first), records.width(second)); ++column) {
        if (records.cell(first, column) != records.cell(second, column))
            return false;
    }
    return true;
}

const QStringList& usualTextNames()
{
    static const QStringList names = u"text texts texto document sentence review message content body tweet comment "
                                     "description utterance question headline title"_s.split(u' ');
    return names;
}

const QStringList& usualLabelNames()
{
    static const QStringList names =
        u"label labels class etiqueta clase category categoría target intent sentiment topic tag"_s.split(u' ');
    return names;
}

} // namespace rulewright
