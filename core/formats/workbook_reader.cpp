#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/formats/cell_format.h"
#include "core/formats/layout.h"
#include "core/formats/readers.h"

#include <QDir>
#include <QXmlStreamReader>

namespace rulewright {
namespace {

/// One XML part of a workbook, read by its elements' local names.
class Part {
public:
    Part(const QString& path, const QByteArray& bytes)
        : m_path(path)
        , m_xml(bytes)
        , m_isEmpty(bytes.isEmpty())
    {
    }

    /// Moves to the next element, at any depth. Returns false at the end of `within`, or of the part.
    bool next(QStringView within = {})
    {
        constexpr int mostLevels = 100;
        while (!m_isEmpty && !m_xml.atEnd()) {
            const auto token = m_xml.readNext();
            if (token == QXmlStreamReader::StartElement && ++m_depth <= mostLevels)
                return true;
            // A workbook has no document type, whose entities could multiply a small file.
            if (token == QXmlStreamReader::StartElement || token == QXmlStreamReader::DTD)
                m_xml.raiseError(Tr::tr("unexpected XML"));
            m_depth -= token == QXmlStreamReader::EndElement ? 1 : 0;
            if (token == QXmlStreamReader::EndElement && is(within))
                return false;
        }
        if (!m_isEmpty && m_xml.hasError())
            throw Error(m_path, Tr::tr("the workbook is damaged (%1). Save it anew.").arg(m_xml.errorString()));
        return false;
    }

    [[nodiscard]] bool is(QStringView name) const { return m_xml.name() == name; }

    [[nodiscard]] QString attribute(QStringView name) const
    {
        const QXmlStreamAttributes all = m_xml.attributes();
        const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
        return found == all.end() ? QString() : found->value().toString();
    }

    QString text()
    {
        --m_depth;
        return m_xml.readElementText();
    }

    /// The text of a string item or a cell, without any formula or phonetic guide.
    QString valueWithin(QStringView element)
    {
        QString value;
        while (next(element)) {
            if (is(u"t") || is(u"v"))
                value += text();
            else if (is(u"rPh"))
                skip(u"rPh");
        }
        return unescapedCell(value);
    }

private:
    void skip(QStringView element)
    {
        while (next(element)) { }
    }

    const QString& m_path;
    QXmlStreamReader m_xml;
    bool m_isEmpty;
    int m_depth = 0;
};

struct Worksheet {
    QString name;
    QString part;
    bool hidden = false;
};

class WorkbookReader {
public:
    WorkbookReader(const QString& path, const PartReader& partOf, const Work& work)
        : m_path(path)
        , m_partOf(partOf)
        , m_work(work)
    {
        listSheets();
        if (m_sheets.empty())
            throw Error(path,
                        Tr::tr("this is a zip archive, but not an .xlsx workbook. Unpack it, or save it as .xlsx."));
        for (Part strings = open(m_stringsPart); strings.next(); m_work.checkpoint()) {
            if (strings.is(u"si"))
                m_strings.append(strings.valueWithin(u"si").toStdString());
        }
        readFormats();
    }

    Sheet read(const SheetOptions& options)
    {
        QStringList names;
        for (const Worksheet& each : m_sheets)
            names.append(each.name);
        const Worksheet& chosen = options.worksheet.isEmpty() ? largestSheet() : sheetNamed(options.worksheet, names);
        Sheet sheet = sheetOf(m_path, readCells(chosen), options);
        sheet.format = Format::Workbook;
        sheet.worksheets = names;
        sheet.worksheet = chosen.name;
        if (options.worksheet.isEmpty() && names.size() > 1)
            sheet.warnings.append(Tr::tr("Of the workbook's %1 sheets, the largest was read: “%2”.")
                                      .arg(names.size())
                                      .arg(excerpt(chosen.name)));
        return sheet;
    }

private:
    [[nodiscard]] Part open(const QString& name) const { return {m_path, m_partOf(name)}; }

    void listSheets()
    {
        constexpr std::size_t mostSheets = 1000;
        QHash<QString, QString> partOfId;
        for (Part links = open(u"xl/_rels/workbook.xml.rels"_s); links.next();) {
            const QString target = links.attribute(u"Target");
            const QString part = QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : u"xl/"_s + target);
            const QString type = links.attribute(u"Type");
            if (type.endsWith("/worksheet"_L1))
                partOfId.insert(links.attribute(u"Id"), part);
            else if (type.endsWith("/sharedStrings"_L1))
                m_stringsPart = part;
        }
        for (Part book = open(u"xl/workbook.xml"_s); book.next();) {
            if (book.is(u"workbookPr"))
                m_countsFrom1904 |= QStringList{u"1"_s, u"true"_s}.contains(book.attribute(u"date1904"));
            const QString part = book.is(u"sheet") ? partOfId.take(book.attribute(u"id")) : QString();
            if (!part.isEmpty() && std::ranges::count(m_sheets, part, &Worksheet::part) == 0)
                m_sheets.push_back({book.attribute(u"name"), part,
                                    book.attribute(u"state").contains("hidden"_L1, Qt::CaseInsensitive)});
            if (m_sheets.size() > mostSheets)
                throw Error(m_path, Tr::tr("it has more than the limit of %L1 sheets.").arg(mostSheets));
        }
    }

    void readFormats()
    {
        QHash<int, QString> codes;
        for (Part styles = open(u"xl/styles.xml"_s); styles.next();) {
            if (styles.is(u"numFmt"))
                codes.insert(styles.attribute(u"numFmtId").toInt(), styles.attribute(u"formatCode"));
            if (!styles.is(u"cellXfs"))
                continue;
            while (styles.next(u"cellXfs")) {
                if (const int id = styles.attribute(u"numFmtId").toInt(); styles.is(u"xf"))
                    m_formats.append(CellFormat::of(id, codes.value(id)));
            }
        }
    }

    [[nodiscard]] const Worksheet& largestSheet() const
    {
        std::vector<qsizetype> sizes(m_sheets.size());
        for (std::size_t index = 0; index < sizes.size() && sizes.size() > 1; ++index)
            sizes[index] = m_sheets[index].hidden ? -1 : m_partOf(m_sheets[index].part).size();
        return m_sheets[std::ranges::max_element(sizes) - sizes.begin()];
    }

    [[nodiscard]] const Worksheet& sheetNamed(const QString& wanted, const QStringList& names) const
    {
        const qsizetype named = std::ranges::find(names, nameKey(wanted), nameKey) - names.begin();
        const qsizetype place = named < names.size() ? named : wanted.toInt() - 1;
        if (place < 0 || place >= names.size())
            throw Error(m_path,
                        Tr::tr("there is no sheet “%1”. The sheets are: %2.")
                            .arg(excerpt(wanted), excerpt(names.join(u", "_s), 300)));
        return m_sheets[place];
    }

    [[nodiscard]] Records readCells(const Worksheet& worksheet) const
    {
        Records records;
        int line = 0;
        qint64 bytes = 0;
        for (Part part = open(worksheet.part); part.next();) {
            if (!part.is(u"row"))
                continue;
            m_work.checkpoint();
            line = std::max(part.attribute(u"r").toInt(), std::min(line, std::numeric_limits<int>::max() - 1) + 1);
            for (int column = -1, written = 0; part.next(u"row");) {
                if (!part.is(u"c"))
                    continue;
                column = std::max(columnOf(part.attribute(u"r")), column + 1);
                checkColumnCount(m_path, line, column);
                const std::string value = readValue(part, line);
                checkFileSize(m_path, bytes += std::ssize(value)); // Many cells can name one long string.
                for (; !value.empty() && written <= column; ++written)
                    records.addCell(written == column ? value : std::string_view());
            }
            records.endRecord(line);
        }
        return records;
    }

    /// From 0, for a reference such as "AB12".
    static int columnOf(const QString& reference)
    {
        constexpr int mostLetters = 3;
        int column = 0;
        for (const QChar letter : QStringView(reference).left(mostLetters)) {
            if (letter >= u'A' && letter <= u'Z')
                column = column * 26 + (letter.unicode() - u'A' + 1);
        }
        return column - 1;
    }

    std::string readValue(Part& cell, int line) const
    {
        const QString type = cell.attribute(u"t");
        const CellFormat format = m_formats.value(cell.attribute(u"s").toInt());
        const QString stored = cell.valueWithin(u"c");
        if (stored.isEmpty())
            return {};
        if (type == "s"_L1) {
            const int index = stored.toInt();
            if (index < 0 || index >= m_strings.size())
                throw Error(m_path, line,
                            ::rulewright::Tr::tr("the workbook is damaged: a cell's text is missing. Save it anew."));
            return std::string(m_strings[index]);
        }
        if (type == "b"_L1)
            return stored == "0"_L1 ? "FALSE" : "TRUE";
        return (type.isEmpty() || type == "n"_L1 ? format.show(stored, m_countsFrom1904) : stored).toStdString();
    }

    const QString& m_path;
    const PartReader& m_partOf;
    const Work& m_work;
    std::vector<Worksheet> m_sheets;
    QString m_stringsPart = u"xl/sharedStrings.xml"_s;
    bool m_countsFrom1904 = false;
    Texts m_strings;
    QList<CellFormat> m_formats;
};

} // namespace

Sheet readWorkbook(const QString& path, const PartReader& partOf, const SheetOptions& options, const Work& work)
{
    return WorkbookReader(path, partOf, work).read(options);
}

} // namespace rulewright
