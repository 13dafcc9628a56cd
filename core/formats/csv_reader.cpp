#include "core/base/audience.h"
#include "core/base/parallel.h"
#include "core/formats/delimited_file.h"
#include "core/formats/header_rows.h"
#include "core/formats/layout.h"
#include "core/formats/readers.h"

namespace rulewright {
namespace {

bool allHaveWidth(const Records& records, int firstRecord, int width)
{
    for (int record = firstRecord; record < records.size(); ++record) {
        if (records.width(record) != width)
            return false;
    }
    return true;
}

/// Tab-separated files and plain lines are often written without quoting. If one only reads well so, it is read so.
bool mayBeUnquoted(Dialect dialect, const SheetOptions& options)
{
    return !options.quote && (dialect.delimiter == '\t' || dialect.delimiter == Dialect::none);
}

bool belongsInColumn(std::string_view cell, const Records& records, int column)
{
    const std::string shape = codeShapeOf(cell);
    for (int record = 0; record < std::min(records.size(), sampledRecords); ++record) {
        const std::string_view other = records.cell(record, column);
        if (other == cell || (!shape.empty() && codeShapeOf(other) == shape))
            return true;
    }
    return false;
}

/// Whether a quoted field that spans lines is rather several rows, between two quotes that happen to match.
/// Then what stands beside its first line break are the labels or ids of other columns.
bool swallowsRows(const Records& records, int record, int column)
{
    const QByteArray field = QByteArrayView(records.cell(record, column)).toByteArray().replace("\r", "");
    const QByteArrayList lines = field.split('\n');
    const QByteArrayList ending = lines[0].split('\t');
    const QByteArrayList opening = lines.value(1).split('\t');
    for (int other = 0; other < records.width(record); ++other) {
        const QByteArray cell = other > column ? ending.value(other - column) : opening.value(other);
        if (other != column && !cell.isEmpty() && belongsInColumn(cell.toStdString(), records, other))
            return true;
    }
    return lines.size() > 2 && lines[1].count('\t') + 1 == records.width(record);
}

bool readsBadlyQuoted(Dialect dialect, const Parsed& quoted)
{
    constexpr int mostDoubted = 100;
    if (quoted.fault)
        return dialect.delimiter == '\t' || !quoted.fault->unclosed;
    const Records& records = quoted.records;
    int doubted = dialect.delimiter == '\t' && quoted.multiline ? 0 : mostDoubted;
    for (int record = 0; record < records.size() && doubted < mostDoubted; ++record) {
        for (int column = 0; column < records.width(record); ++column) {
            const std::string_view cell = records.cell(record, column);
            if (cell.find('\t') == std::string_view::npos || cell.find('\n') == std::string_view::npos)
                continue;
            if (++doubted; swallowsRows(records, record, column))
                return true;
        }
    }
    return false;
}

Parsed parseEitherWay(std::string_view text, Dialect dialect, const SheetOptions& options, const Work& work,
                      int mostRecords = everyRecord)
{
    Parsed quoted = parseDelimited(text, dialect, work, mostRecords);
    if (mayBeUnquoted(dialect, options) && readsBadlyQuoted(dialect, quoted)) {
        Parsed bare = parseDelimited(text, {dialect.delimiter, Dialect::noQuote}, work, mostRecords);
        if (const Layout layout = findLayout(bare.records, options.expectedNames);
            allHaveWidth(bare.records, layout.firstRecord, layout.width))
            return bare;
    }
    return quoted;
}

/// The choice of parseEitherWay(), for a file that is not in memory.
Dialect quotingOfFile(const QString& path, Dialect dialect, const SheetOptions& options, const Work& work)
{
    bool badly = false;
    if (mayBeUnquoted(dialect, options)) {
        parseFileInParts(path, dialect, work, [&](const Parsed& part, int /*linesBefore*/, double /*done*/) {
            badly = readsBadlyQuoted(dialect, part);
            return !badly;
        });
    }
    if (!badly)
        return dialect;

    const Dialect bare{dialect.delimiter, Dialect::noQuote};
    Layout layout;
    bool rectangular = true;
    parseFileInParts(path, bare, work, [&](const Parsed& part, int linesBefore, double /*done*/) {
        layout = linesBefore == 0 ? findLayout(part.records, options.expectedNames) : Layout{.width = layout.width};
        rectangular = allHaveWidth(part.records, layout.firstRecord, layout.width);
        return rectangular;
    });
    return rectangular ? bare : dialect;
}

/// How many fields the quote opens.
int openingsIn(std::string_view text, Dialect dialect)
{
    int openings = 0;
    for (auto at = text.find(dialect.quote, 1); at != std::string_view::npos; at = text.find(dialect.quote, at + 1))
        openings += text[at - 1] == dialect.delimiter || text[at - 1] == '\n' ? 1 : 0;
    return openings;
}

std::string_view startOf(std::string_view text)
{
    constexpr std::size_t sampleBytes = 1 << 18;
    return text.substr(0, sampleBytes);
}

/// The share of the first records that are as wide as the table, plus 1 for a header with a familiar name.
double evidenceFor(Dialect dialect, std::string_view text, int sampleRecords, const SheetOptions& options,
                   const Work& work)
{
    constexpr double forPlainLines = 0.6;
    const Parsed sample = parseEitherWay(text, dialect, options, work, sampleRecords);
    if (sample.records.size() == 0)
        return sample.fault ? 0.0 : 1.0;
    const Layout layout = findLayout(sample.records, options.expectedNames);
    const double forHeader = layout.namedHeader ? 1.0 : 0.0;
    if (dialect.delimiter == Dialect::none)
        return forPlainLines + forHeader;
    int regular = 0;
    for (int record = layout.firstRecord; record < sample.records.size(); ++record)
        regular += sample.records.width(record) == layout.width ? 1 : 0;
    const int seen = sample.records.size() - layout.firstRecord + (sample.fault ? 1 : 0);
    // Apostrophes that often open fields, and always close them, are quotes even where the rows are regular without.
    const bool closesFields = dialect.quote == '\'' && !sample.fault && !sample.multiline
        && openingsIn(startOf(text), dialect) > (std::ranges::count(startOf(text), '\n') + 1) / 10;
    return layout.width < 2 ? 0.0 : static_cast<double>(regular) / seen + forHeader + (closesFields ? 0.001 : 0.0);
}

/// Excel obeys a first line such as "sep=;", in quotes or not.
std::optional<char> statedDelimiter(std::string_view text)
{
    constexpr std::string_view opening = "sep=";
    text.remove_prefix(text.starts_with('"') ? 1 : 0);
    const std::size_t end = text.find_first_of("\"\r\n");
    return text.starts_with(opening) && end == opening.size() + 1 ? std::optional(text[end - 1]) : std::nullopt;
}

[[noreturn]] void throwFault(const QString& path, QuoteFault fault)
{
    throw Error(path, fault.line,
                fault.unclosed
                    ? Tr::tr("a quoted field opens here and never closes. The file may have been cut short.")
                    : Tr::tr("a quoted field opens here, and text follows its closing quote. Close the field, or "
                             "double each quote inside it."));
}

} // namespace

Dialect guessDialect(std::string_view text, const SheetOptions& options, const Work& work)
{
    const std::optional<char> stated = options.delimiter ? options.delimiter : statedDelimiter(text);
    const std::vector<char> delimiters =
        stated ? std::vector{*stated} : std::vector{'\t', ';', '|', ',', Dialect::none};
    std::vector<Dialect> dialects;
    for (const char quote : options.quote ? std::vector{*options.quote} : std::vector{'"', '\''}) {
        for (const char delimiter : delimiters)
            dialects.push_back({delimiter, quote});
    }
    // Apostrophes count as quotes only where they open fields, or any file without them would pass as unquoted.
    std::erase_if(dialects, [&](Dialect dialect) {
        return !options.quote && dialect.quote == '\''
            && (dialect.delimiter == Dialect::none
                || openingsIn(startOf(text), dialect) <= openingsIn(startOf(text), {dialect.delimiter, '"'}));
    });
    std::vector<double> evidence(dialects.size());
    for (const int sampleRecords : {40, 200}) {
        parallelFor(static_cast<int>(dialects.size()), work.quiet(), [&](int place) {
            evidence[place] = evidenceFor(dialects[place], text, sampleRecords, options, work.quiet());
        });
        // A familiar header that only one dialect finds, above regular rows, outweighs whatever may follow.
        const auto withHeader = std::ranges::count_if(evidence, [](double weight) { return weight > 1.0; });
        if (withHeader == 1 && std::ranges::max(evidence) >= 2.0)
            break;
    }
    const auto best = std::ranges::max_element(evidence);
    return dialects[*best > 0.0 ? best - evidence.begin() : std::ssize(delimiters) - 1];
}

Sheet readDelimited(const QString& path, std::string_view text, Dialect dialect, const SheetOptions& options,
                    const Work& work)
{
    Parsed parsed = parseEitherWay(text, dialect, options, work);
    if (parsed.fault)
        throwFault(path, *parsed.fault);
    Sheet sheet = sheetOf(path, std::move(parsed.records), options);
    if (parsed.multiline && dialect.delimiter == Dialect::none && !options.quote && !sheet.hasHeader)
        sheet.warnings.append(
            byAudience(Tr::tr("Lines between two quotes were read as one text. --quote none keeps them apart."),
                       u"Lines between two quotes were read as one text."_s));
    return sheet;
}

void streamDelimited(const QString& path, Dialect guessed, const SheetOptions& options, const Work& work,
                     const SheetSink& take)
{
    const Dialect dialect = quotingOfFile(path, guessed, options, work);
    std::optional<Sheet> first;
    double before = 0.0;
    parseFileInParts(path, dialect, work, [&](Parsed& part, int linesBefore, double done) {
        if (part.fault)
            throwFault(path, {linesBefore + part.fault->line, part.fault->unclosed});
        Sheet rows =
            first ? continuationOf(*first, part.records, linesBefore) : sheetOf(path, std::move(part.records), options);
        if (!first)
            first = {.path = path, .header = rows.header, .hasHeader = rows.hasHeader, .firstLine = rows.firstLine};
        take(std::move(rows), work.step(before, done));
        before = done;
        return true;
    });
}

} // namespace rulewright
