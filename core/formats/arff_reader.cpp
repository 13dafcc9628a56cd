#include "core/formats/layout.h"
#include "core/formats/readers.h"

#include <charconv>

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
        std::string text;
        const std::array stops{quote, '\\'};
        for (;;) {
            const std::size_t stop = m_rest.find_first_of(stops.data(), 0, stops.size());
            if (stop == std::string_view::npos)
                throw error(::rulewright::Tr::tr("a quoted value opens here and never closes."));
            text += m_rest.substr(0, stop);
            m_rest.remove_prefix(stop);
            if (m_rest.front() == quote)
                break;
            text += escaped().toStdString();
        }
        m_rest.remove_prefix(1);
        return text;
    }

    /// Java's escapes, as many as follow each other, since two may make one character.
    QString escaped()
    {
        constexpr std::string_view letters = "abfnrtv";
        QString characters;
        while (m_rest.starts_with('\\')) {
            m_rest.remove_prefix(1);
            const char first = m_rest.empty() ? '\x80' : m_rest.front();
            const bool isUnicode = first == 'u';
            const std::string_view digits = isUnicode ? m_rest.substr(1, 4) : m_rest.substr(0, first <= '3' ? 3 : 2);
            quint16 code = 0;
            const char* end = std::from_chars(digits.begin(), digits.end(), code, isUnicode ? 16 : 8).ptr;
            if (end - digits.data() >= (isUnicode ? 4 : 1)) {
                characters += QChar(code);
                m_rest.remove_prefix(end - m_rest.data());
            } else if (static_cast<unsigned char>(first) < 0x80) {
                const std::size_t letter = letters.find(first);
                characters += QLatin1Char(letter == std::string_view::npos ? first : "\a\b\f\n\r\t\v"[letter]);
                m_rest.remove_prefix(1);
            }
        }
        return characters;
    }

    std::string_view m_rest;
    const QString& m_path;
    int m_line;
};

struct Row {
    std::vector<std::string> values;
    bool hasWeight = false;
};

/// Weka also parts values at spaces, where other writers leave a text with spaces unquoted.
Row denseRow(LineReader reader, bool spacesPart)
{
    Row row;
    do {
        if (!row.values.empty() && reader.accept("{")) {
            std::ignore = reader.value("}");
            row.hasWeight = reader.accept("}");
            break;
        }
        row.values.push_back(reader.value(spacesPart ? ",% \t{" : ",%{"));
    } while ((reader.accept(",") && !spacesPart) || !reader.atEnd());
    return row;
}

class ArffReader {
public:
    void read(LineReader& reader, int line)
    {
        if (m_inData)
            readRow(reader, line);
        else if (reader.accept("@attribute"))
            readAttribute(reader);
        else if (m_openRelations > 0 && reader.accept("@end"))
            --m_openRelations;
        else if (reader.accept("@data"))
            m_inData = true;
        else if (!reader.accept("@relation"))
            throw reader.error(::rulewright::Tr::tr("expected @relation, @attribute or @data."));
    }

    [[nodiscard]] qsizetype columnCount() const { return m_header.size(); }

    Sheet finish(const QString& path)
    {
        if (!m_inData || m_header.isEmpty())
            throw Error(path, 1, ::rulewright::Tr::tr("the file needs @attribute lines, and then a @data line."));
        Sheet sheet = Sheet::named(path, Format::Arff, m_header, std::move(m_records));
        sheet.nominalValues = m_nominalValues;
        if (m_hasWeights)
            sheet.warnings.append(::rulewright::Tr::tr("The rows' weights are not used: each row counts once."));
        return sheet;
    }

private:
    /// The attributes within a relational one describe its value, and are no columns.
    void readAttribute(LineReader& reader)
    {
        const QString name = QString::fromStdString(reader.value(" \t{"));
        if ((reader.accept("relational") ? m_openRelations++ : m_openRelations) > 0)
            return;
        const bool isNumeric = reader.accept("numeric") || reader.accept("real") || reader.accept("integer");
        QStringList values;
        for (bool listing = reader.accept("{"); listing && !reader.accept("}") && !reader.atEnd(); reader.accept(","))
            values.append(QString::fromStdString(reader.value(",}")));
        if (!values.isEmpty())
            m_nominalValues.insert(static_cast<int>(m_header.size()), values);
        m_header.append(name);
        m_zeros.push_back(isNumeric ? "0" : values.value(0).toStdString());
    }

    Row sparseRow(LineReader& reader) const
    {
        Row row{m_zeros};
        for (; !reader.accept("}"); reader.accept(",")) {
            bool isNumber = false;
            const int index = QByteArrayView(reader.value(",% \t}")).toInt(&isNumber);
            if (!isNumber || index < 0 || index >= columnCount())
                throw reader.error(::rulewright::Tr::tr("expected an attribute's number from 0 to %1, or “}”.")
                                       .arg(columnCount() - 1));
            row.values[index] = reader.value(",% \t}");
        }
        reader.accept(",");
        row.hasWeight = reader.accept("{");
        return row;
    }

    void readRow(LineReader& reader, int line)
    {
        const bool isSparse = reader.accept("{");
        Row row = isSparse ? sparseRow(reader) : denseRow(reader, false);
        const qsizetype given = std::ssize(row.values);
        if (given != columnCount())
            row = denseRow(reader, true);
        if (std::ssize(row.values) != columnCount())
            throw reader.error(::rulewright::Tr::tr("this row has %1 values, but there are %2 attributes.")
                                   .arg(given)
                                   .arg(columnCount()));
        for (const std::string& value : row.values)
            m_records.addCell(value);
        m_records.endRecord(line);
        m_hasWeights = m_hasWeights || row.hasWeight;
    }

    QStringList m_header;
    std::vector<std::string> m_zeros; ///< What a sparse row leaves out.
    QHash<int, QStringList> m_nominalValues;
    Records m_records;
    int m_openRelations = 0;
    bool m_inData = false;
    bool m_hasWeights = false;
};

} // namespace

Sheet readArff(const QString& path, std::string_view text, const Work& work)
{
    ArffReader arff;
    forEachLine(text, work, [&](std::string_view line, int number) {
        if (LineReader reader(line, path, number); !reader.atEnd())
            arff.read(reader, number);
        checkColumnCount(path, number, arff.columnCount());
    });
    return arff.finish(path);
}

} // namespace rulewright
