#include "core/formats/layout.h"
#include "core/formats/readers.h"

namespace rulewright {
namespace {

/// Reads the values of one line.
class LineReader {
public:
    LineReader(std::string_view text, const QString& path, int line)
        : m_rest(text)
        , m_path(path)
        , m_line(line)
    {
    }

    [[nodiscard]] bool atEnd()
    {
        skipSpaces();
        return m_rest.empty() || m_rest.front() == '%';
    }

    /// Takes a mark or keyword if it comes next, in any letter case.
    bool accept(std::string_view word)
    {
        skipSpaces();
        const bool found = QByteArrayView(m_rest.substr(0, word.size())).compare(word, Qt::CaseInsensitive) == 0;
        m_rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    /// A quoted value, or a bare one that reaches to one of `ends`.
    std::string value(std::string_view ends)
    {
        for (const char* quote : {"'", "\""}) {
            if (accept(quote))
                return quoted(*quote);
        }
        const std::string_view bare = m_rest.substr(0, m_rest.find_first_of(ends));
        m_rest.remove_prefix(bare.size());
        const QByteArrayView trimmed = QByteArrayView(bare).trimmed();
        return trimmed == "?" ? std::string() : std::string(trimmed.data(), trimmed.size());
    }

    [[nodiscard]] Error error(const QString& cause) const { return {m_path, m_line, cause}; }

private:
    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t\r"), m_rest.size())); }

    std::string quoted(char quote)
    {
        constexpr std::string_view escapes = "nrt";
        std::string text;
        for (std::size_t at = 0; at < m_rest.size(); ++at) {
            if (m_rest[at] == quote) {
                m_rest.remove_prefix(at + 1);
                return text;
            }
            const bool escaped = m_rest[at] == '\\' && at + 1 < m_rest.size();
            const char byte = m_rest[escaped ? ++at : at];
            text += escaped && escapes.find(byte) != std::string_view::npos ? "\n\r\t"[escapes.find(byte)] : byte;
        }
        throw error(::rulewright::Tr::tr("a quoted value opens here and never closes."));
    }

    std::string_view m_rest;
    const QString& m_path;
    int m_line;
};

void readRow(LineReader& reader, int line, qsizetype columns, Records& records)
{
    if (reader.accept("{"))
        throw reader.error(Tr::tr("this is sparse ARFF. Save the data in the dense form."));
    int count = 0;
    do {
        records.addCell(reader.value(",%"));
        ++count;
    } while (reader.accept(","));
    if (!reader.atEnd())
        throw reader.error(Tr::tr("text follows a closing quote."));
    if (count != columns)
        throw reader.error(Tr::tr("this row has %1 values, but there are %2 attributes.").arg(count).arg(columns));
    records.endRecord(line);
}

} // namespace

Sheet readArff(const QString& path, std::string_view text, const Work& work)
{
    QStringList header;
    Records records;
    bool inData = false;
    forEachLine(text, work, [&](std::string_view line, int number) {
        LineReader reader(line, path, number);
        if (reader.atEnd())
            return;
        if (inData)
            readRow(reader, number, header.size(), records);
        else if (reader.accept("@attribute"))
            header.append(QString::fromStdString(reader.value(" \t{")));
        else if (reader.accept("@data"))
            inData = true;
        else if (!reader.accept("@relation"))
            throw reader.error(Tr::tr("expected @relation, @attribute or @data."));
        checkColumnCount(path, number, header.size());
    });
    if (!inData || header.isEmpty())
        throw Error(path, 1, Tr::tr("the file needs @attribute lines, and then a @data line."));
    return Sheet::named(path, Format::Arff, header, std::move(records));
}

} // namespace rulewright
