#include "core/formats/delimited.h"

#include "core/base/parallel.h"
#include "core/base/plain_form.h"

#include <QScopeGuard>

#include <csv.h>

#include <algorithm>
#include <mutex>

namespace rulewright {
namespace {

/// What libcsv's callbacks build.
struct Collector {
    Parsed parsed;
    int line = 1;
    int recordLine = 1;
    int fieldLine = 1;
};

void takeCell(void* bytes, std::size_t size, void* context)
{
    auto& collector = *static_cast<Collector*>(context);
    collector.parsed.records.addCell({static_cast<const char*>(bytes), size});
    collector.parsed.multiline |= collector.fieldLine != collector.line;
    collector.fieldLine = collector.line;
}

void takeLineEnd(int /*terminator*/, void* context)
{
    auto& collector = *static_cast<Collector*>(context);
    collector.parsed.records.endRecord(collector.recordLine);
    collector.recordLine = collector.fieldLine = collector.line;
}

/// Returns false at a quoted field that goes on after its closing quote.
bool feed(csv_parser& parser, std::string_view bytes, Collector& collector)
{
    const auto parse = [&](std::string_view part) {
        bytes.remove_prefix(csv_parse(&parser, part.data(), part.size(), takeCell, takeLineEnd, &collector));
    };
    for (parse(bytes); !bytes.empty(); parse(bytes)) {
        if (csv_error(&parser) != CSV_EPARSE)
            throw std::bad_alloc();
        if (parser.quoted != 0)
            return false;
        // Only this one quote is read leniently. Lenient mode as a whole merges rows at a stray quote.
        const auto strict = static_cast<unsigned char>(csv_get_opts(&parser));
        csv_set_opts(&parser, 0);
        parse(bytes.substr(0, 1));
        csv_set_opts(&parser, strict);
    }
    return true;
}

Parsed parsePart(std::string_view text, Dialect dialect, char lineEnd, const Work& work, int mostRecords)
{
    constexpr std::size_t bufferGrowth = 1 << 20;
    constexpr int linesPerReport = 1 << 14;
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, dialect.delimiter);
    csv_set_quote(&parser, dialect.quote);
    csv_set_space_func(&parser, [](unsigned char) { return 0; });
    csv_set_blk_size(&parser, bufferGrowth);

    Collector collector;
    collector.parsed.records.reserve(mostRecords == everyRecord ? text.size() : 0);
    for (std::size_t at = 0; at < text.size(); ++collector.line) {
        if (collector.parsed.records.size() >= mostRecords)
            return std::move(collector.parsed);
        if (collector.line % linesPerReport == 0)
            work.report(static_cast<double>(at) / static_cast<double>(text.size()));
        // A line that ends inside quotes leaves the parser with part of a field.
        if (parser.entry_pos == 0)
            collector.recordLine = collector.fieldLine = collector.line;
        const std::size_t end = std::min(text.find(lineEnd, at), text.size() - 1) + 1;
        if (!feed(parser, text.substr(at, end - at), collector)) {
            collector.parsed.fault = {collector.fieldLine, false, collector.recordLine};
            return std::move(collector.parsed);
        }
        at = end;
    }
    collector.parsed.lineCount = --collector.line;
    if (csv_fini(&parser, takeCell, takeLineEnd, &collector) != 0)
        collector.parsed.fault = {collector.fieldLine, true, collector.recordLine};
    return std::move(collector.parsed);
}

void join(Parsed& whole, const Parsed& next)
{
    whole.records.append(next.records, whole.lineCount);
    if (next.fault)
        whole.fault = {whole.lineCount + next.fault->line, next.fault->unclosed,
                       whole.lineCount + next.fault->recordLine};
    whole.lineCount += next.lineCount;
    whole.multiline |= next.multiline;
}

/// It ends with a line, and after an even number of quotes if such an end is near. A stray quote may leave none.
std::string_view firstPartOf(std::string_view text, Dialect dialect, char lineEnd)
{
    constexpr std::size_t partBytes = 1 << 16;
    std::size_t end = 0;
    std::uint8_t quotes = 0; // Only whether it is odd matters, and bytes are counted many at a time.
    do {
        const std::size_t begin = end;
        end = std::min(text.find(lineEnd, std::max(begin, partBytes)), text.size() - 1) + 1;
        for (const char byte : text.substr(begin, end - begin))
            quotes += byte == dialect.quote ? 1 : 0;
    } while (quotes % 2 != 0 && end < std::min(text.size(), 4 * partBytes));
    return text.substr(0, end);
}

} // namespace

void checkCellCount(qint64 cells)
{
    constexpr int mostCells = 200'000'000;
    if (cells > mostCells)
        throw Error(Tr::tr("The table has more than the limit of %L1 cells.").arg(mostCells));
}

char lineEndOf(std::string_view text)
{
    return text.find('\n') == std::string_view::npos ? '\r' : '\n';
}

void Records::append(const Records& later, int linesBefore)
{
    checkCellCount(m_cells.size() + later.m_cells.size());
    for (int record = 0; record < later.size(); ++record) {
        m_starts.push_back(m_cells.size() + later.m_starts[record + 1]);
        m_lines.push_back(linesBefore + later.m_lines[record]);
    }
    m_cells.append(later.m_cells);
}

void Records::endRecord(int line)
{
    checkCellCount(m_cells.size());
    for (int cell = m_starts.back(); cell < m_cells.size(); ++cell) {
        if (!isBlank(m_cells[cell]))
            return keepRecord(line);
    }
    m_cells.truncate(m_starts.back());
}

Parsed parseDelimited(std::string_view text, Dialect dialect, const Work& work, int mostRecords)
{
    const char lineEnd = lineEndOf(text);
    if (mostRecords != everyRecord)
        return parsePart(text, dialect, lineEnd, work, mostRecords);

    std::vector<std::string_view> parts;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(parts.back().size()))
        parts.push_back(firstPartOf(rest, dialect, lineEnd));

    // Parts are parsed side by side, as if each began outside quotes. That is so until one of them has a fault.
    Parsed whole;
    whole.records.reserve(text.size());
    std::vector<std::optional<Parsed>> waiting(parts.size());
    std::size_t joined = 0;
    std::mutex joining;
    std::atomic<bool> faulted = false;
    parallelFor(static_cast<int>(parts.size()), work, [&](int index) {
        if (faulted)
            return;
        Parsed part = parsePart(parts[index], dialect, lineEnd, work.quiet(), everyRecord);
        const std::scoped_lock lock(joining);
        if (part.fault)
            faulted = true;
        else
            waiting[index] = std::move(part);
        for (; joined < parts.size() && waiting[joined]; waiting[joined++].reset())
            join(whole, *waiting[joined]);
    });
    if (joined < parts.size())
        join(whole, parsePart(text.substr(parts[joined].data() - text.data()), dialect, lineEnd, work, everyRecord));
    return whole;
}

void forEachLine(std::string_view text, const Work& work, const std::function<void(std::string_view, int)>& take)
{
    const char lineEnd = lineEndOf(text);
    for (int number = 1; !text.empty(); ++number) {
        work.checkpoint();
        const std::string_view line = text.substr(0, text.find(lineEnd));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        take(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line, number);
    }
}

bool isBlank(std::string_view text)
{
    // The bytes past ASCII open Greek, Cyrillic, Hebrew and East Asian letters, so most texts need no decoding.
    const auto visible = [](unsigned char byte) {
        return (byte > ' ' && byte < 0x7f) || (byte >= 0xce && byte <= 0xd7) || (byte >= 0xe4 && byte <= 0xed);
    };
    return text.empty()
        || (std::ranges::none_of(text, visible) && withoutInvisible(toQString(text)).trimmed().isEmpty());
}

} // namespace rulewright
