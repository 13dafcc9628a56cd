#include "core/dataset/sheet.h"

#include "core/base/files.h"
#include "core/dataset/layout.h"

#include <algorithm>

namespace rulewright {
namespace {

constexpr int mostColumns = 100'000;

bool isRectangular(const Records& records, const QStringList& expectedNames)
{
    const Layout layout = findLayout(records, expectedNames);
    for (int record = layout.firstRecord; record < records.size(); ++record) {
        if (records.width(record) != layout.width)
            return false;
    }
    return true;
}

/// Parses with quotes, unless the file is of a kind that is often written without them and only reads well so.
Parsed parseEitherWay(std::string_view text, char delimiter, const QStringList& expectedNames, const Work& work,
                      int mostRecords = std::numeric_limits<int>::max())
{
    Parsed quoted = parseDelimited(text, {delimiter, '"'}, work, mostRecords);
    const bool doubtfulTabs = delimiter == '\t' && (quoted.fault || quoted.multiline);
    const bool doubtfulLines = delimiter == Dialect::none && quoted.fault && !quoted.fault->unclosed;
    if (doubtfulTabs || doubtfulLines) {
        // No byte of UTF-8 is 0xff, so nothing counts as a quote.
        Parsed bare = parseDelimited(text, {delimiter, '\xff'}, work, mostRecords);
        if (isRectangular(bare.records, expectedNames))
            return bare;
    }
    return quoted;
}

char guessDelimiter(std::string_view text, const QStringList& expectedNames, const Work& work)
{
    constexpr int sampleRecords = 200;
    constexpr double leastRegularity = 0.6;
    char best = Dialect::none;
    double bestEvidence = 0.0;
    for (const char delimiter : {'\t', ';', '|', ',', Dialect::none}) {
        const Parsed sample = parseEitherWay(text, delimiter, expectedNames, work.quiet(), sampleRecords);
        if (sample.records.size() == 0 && !sample.fault)
            return delimiter;
        const Layout layout = findLayout(sample.records, expectedNames);
        if (delimiter != Dialect::none && layout.width < 2)
            continue;
        int regular = 0;
        for (int record = layout.firstRecord; record < sample.records.size(); ++record)
            regular += sample.records.width(record) == layout.width ? 1 : 0;
        const int seen = sample.records.size() - layout.firstRecord + (sample.fault ? 1 : 0);
        const double regularity = delimiter == Dialect::none ? leastRegularity : regular / std::max<double>(seen, 1);
        const double evidence = regularity + (layout.namedHeader ? 1.0 : 0.0);
        if (evidence > bestEvidence) {
            best = delimiter;
            bestEvidence = evidence;
        }
    }
    return best;
}

void checkIsText(const QString& path, const QByteArray& bytes)
{
    if (bytes.startsWith("PK\x03\x04"))
        throw Error(path, Tr::tr("this is a workbook or a zip archive. Save the table as CSV."));
    if (const qsizetype at = bytes.indexOf('\0'); at >= 0) {
        throw Error(path, bytes.first(at).count('\n') + 1,
                    Tr::tr("this is not text: it holds a zero byte. Save the table as CSV in UTF-8."));
    }
}

[[noreturn]] void throwFault(const QString& path, QuoteFault fault)
{
    throw Error(path, fault.line,
                fault.unclosed
                    ? Tr::tr("a quoted field opens here and never closes. The file may have been cut short.")
                    : Tr::tr("a quoted field opens here, and text follows its closing quote. Close the field, or "
                             "double each quote inside it."));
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
        const bool repeatsHeader = sheet.hasHeader && sheet.columnCount() > 1 && sameCells(records, record, firstRecord);
        const bool closesMarkdown = record + 1 == records.size() && records.width(record) == 1 && records.cell(record, 0) == "```";
        if (!repeatsHeader && !closesMarkdown)
            sheet.rows.push_back(record);
    }
}

} // namespace

QString Sheet::reference(int column) const
{
    const QString key = nameKey(header[column]);
    const bool unique = !key.isEmpty() && std::ranges::count(header, key, nameKey) == 1;
    return unique ? header[column].trimmed() : QString::number(column + 1);
}

Sheet readSheet(const QString& path, const SheetOptions& options, const Work& work)
{
    const DecodedText decoded = readText(path, work.step(0.0, 0.3, Tr::tr("Reading the file")));
    checkIsText(path, decoded.utf8);
    const std::string_view text(decoded.utf8.constData(), decoded.utf8.size());

    Sheet sheet;
    sheet.path = path;
    sheet.delimiter = options.delimiter ? *options.delimiter : guessDelimiter(text, options.expectedNames, work);
    Parsed parsed =
        parseEitherWay(text, sheet.delimiter, options.expectedNames, work.step(0.3, 1.0, Tr::tr("Reading the file")));
    if (parsed.fault)
        throwFault(path, *parsed.fault);
    sheet.records = std::move(parsed.records);
    if (sheet.records.size() == 0)
        throw Error(path, 1, Tr::tr("the file is empty."));

    const Layout layout = findLayout(sheet.records, options.expectedNames);
    sheet.hasHeader = options.hasHeader.value_or(layout.hasHeader);
    sheet.firstLine = sheet.records.line(layout.firstRecord);
    if (layout.width > mostColumns)
        throw Error(path, sheet.firstLine,
                    Tr::tr("the table has more than the limit of %L1 columns.").arg(mostColumns));
    for (int column = 0; column < layout.width; ++column)
        sheet.header.append(sheet.hasHeader ? toQString(sheet.records.cell(layout.firstRecord, column)) : QString());
    collectRows(sheet, layout.firstRecord);

    if (!decoded.encoding.isEmpty())
        sheet.warnings.append(Tr::tr("The file is not UTF-8. It was read as %1.").arg(decoded.encoding));
    if (layout.firstRecord > 0)
        sheet.warnings.append(
            Tr::tr("The table starts on line %1. What stands above was left out.").arg(sheet.firstLine));
    return sheet;
}

QString nameKey(const QString& name)
{
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

} // namespace rulewright
