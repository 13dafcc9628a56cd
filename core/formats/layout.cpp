#include "core/formats/layout.h"

#include "core/base/audience.h"
#include "core/formats/header_rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace rulewright {
namespace {

constexpr int mostTitleRows = 30;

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

/// Unlike a title, a row that only lacks its last fields has a value that others have too.
bool isShortRow(const Records& records, int record)
{
    bool shares = false;
    for (int column = 0; column < records.width(record); ++column)
        shares = shares || (!isBlank(records.cell(record, column)) && recurs(records, record, column));
    return shares && filledCells(records, record) >= 2;
}

/// A question with a column for each choice stands above the first of them, and the choices in the row below.
bool isNamedBelow(const Records& records, int header, int column)
{
    return isBlank(records.cell(header, column))
        || (isBlank(records.cell(header, column + 1)) && !isBlank(records.cell(header + 1, column))
            && !isBlank(records.cell(header + 1, column + 1)));
}

void collectRows(Sheet& sheet, int firstRecord, int headerRows)
{
    const Records& records = sheet.records;
    for (int record = firstRecord + headerRows; record < records.size(); ++record) {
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
    const QStringList names = familiarNames(expectedNames);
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
    int first = fullRows.empty() ? 0 : fullRows.front();
    const bool hasHeader = width > 1 && !looksLikeData(records, first);
    while (!hasHeader && first > 0 && isShortRow(records, first - 1))
        --first;
    return {first, hasHeader ? records.width(first) : width, hasHeader, false};
}

Sheet sheetOf(const QString& path, Records records, const SheetOptions& options, WideRows wideRows)
{
    if (records.size() == 0)
        throw Error(path, 1, Tr::tr("the file is empty."));
    Layout layout = findLayout(records, options.expectedNames);
    const int first = layout.firstRecord;
    for (int record = first; record < records.size() && wideRows == WideRows::HoldNotes; ++record)
        layout.width = std::max(layout.width, records.width(record));
    Sheet sheet{.path = path, .records = std::move(records), .hasHeader = options.hasHeader.value_or(layout.hasHeader)};
    sheet.firstLine = sheet.records.line(first);
    checkColumnCount(path, sheet.firstLine, layout.width);

    // Whoever says that the first row is the header gets all the others as data.
    const int further = sheet.hasHeader && !options.hasHeader ? furtherHeaderRows(sheet.records, first) : 0;
    for (int column = 0; column < layout.width; ++column) {
        const int row = first + (further > 0 && isNamedBelow(sheet.records, first, column) ? 1 : 0);
        sheet.header.append(sheet.hasHeader ? toQString(sheet.records.cell(row, column)) : QString());
    }
    collectRows(sheet, first, sheet.hasHeader ? 1 + further : 0);
    if (first > (sheet.records.cell(0, 0).starts_with("sep=") ? 1 : 0))
        sheet.warnings.append(
            Tr::tr("The table starts on line %1. What stands above was left out.").arg(sheet.firstLine));
    if (!options.hasHeader && layout.hasHeader && !layout.namedHeader && further == 0
        && holdsStatement(sheet.records, first))
        sheet.warnings.append(
            byAudience(Tr::tr("Line %1 was taken as the header. If it is a document, say so with --header no."),
                       u"Line %1 was taken as the header."_s)
                .arg(sheet.firstLine));
    if (further > 0)
        sheet.warnings.append(Tr::tr("The header goes on to line %1, and the data starts below that.")
                                  .arg(sheet.records.line(first + further)));
    return sheet;
}

Sheet continuationOf(const Sheet& first, const Records& records, int linesBefore)
{
    Sheet sheet{.path = first.path, .header = first.header, .hasHeader = first.hasHeader, .firstLine = first.firstLine};
    for (const QString& name : first.header)
        sheet.records.addCell(name.toStdString());
    sheet.records.endRecord(first.firstLine);
    sheet.records.append(records, linesBefore);
    collectRows(sheet, 0, first.hasHeader ? 1 : 0);
    return sheet;
}

void checkColumnCount(const QString& path, int line, qsizetype columns)
{
    constexpr int mostColumns = 20'000;
    if (columns > mostColumns)
        throw Error(path, line, Tr::tr("the table has more than the limit of %L1 columns.").arg(mostColumns));
}

Error nestedTooDeep(const QString& path, int line)
{
    return {path, line, Tr::tr("it is nested deeper than the limit of %1 levels.").arg(mostNestingLevels)};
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
                                     "description utterance question headline title feedback"_s.split(u' ');
    return names;
}

const QStringList& usualLabelNames()
{
    static const QStringList names =
        u"label labels class etiqueta clase category categoría target intent sentiment topic tag choices annotation"_s
            .split(u' ');
    return names;
}

bool isSplitName(const QString& name)
{
    static const QRegularExpression splitName(
        uR"((?i)(?<!\p{L})(train(ing)?|test(ing)?|dev(elopment)?|val(id(ation)?)?|eval(uation)?|holdout)(set)?(?!\p{L}))"_s);
    return name.contains(splitName);
}

QStringList familiarNames(const QStringList& expected)
{
    QStringList names = usualTextNames() + usualLabelNames() << u"predicted"_s;
    for (const QString& name : expected) {
        if (name.toInt() == 0 && name != "0"_L1)
            names.append(nameKey(name));
    }
    return names;
}

} // namespace rulewright
