#include "core/formats/readers.h"
#include "core/formats/worksheet.h"
#include "core/formats/xml_part.h"

#include <QDir>

namespace rulewright {
namespace {

struct CellContent {
    std::optional<QString> value;
    bool hasFormula = false;
};

/// Of a string item or a cell, without any phonetic guide.
CellContent contentOf(XmlPart& part, QStringView element)
{
    CellContent content;
    while (part.next(element)) {
        if (part.is(u"t") || part.is(u"v"))
            content.value = std::move(content.value).value_or(QString()) + unescapedCell(part.text());
        else if (part.is(u"rPh"))
            part.skip();
        else if (part.is(u"f"))
            content.hasFormula = true;
    }
    return content;
}

/// For a reference such as "AB12". What it lacks is −1.
CellPlace placeOf(QStringView reference)
{
    constexpr int mostLetters = 3;
    int column = 0;
    for (int letters = 0; letters < mostLetters && reference >= u"A" && reference.front() <= u'Z'; ++letters) {
        column = column * 26 + (reference.front().unicode() - u'A' + 1);
        reference = reference.sliced(1);
    }
    return {std::max(reference.toInt(), 0) - 1, column - 1};
}

class XlsxReader {
public:
    XlsxReader(const QString& path, const PartReader& partOf, const Work& work)
        : m_path(path)
        , m_partOf(partOf)
        , m_work(work)
    {
        listSheets();
        for (XmlPart strings = open(m_stringsPart); strings.next(); m_work.checkpoint()) {
            if (strings.is(u"si"))
                m_strings.append(contentOf(strings, u"si").value.value_or(QString()).toStdString());
        }
        readFormats();
    }

    [[nodiscard]] const std::vector<Worksheet>& sheets() const { return m_sheets; }

private:
    [[nodiscard]] XmlPart open(const QString& name) const { return {m_path, m_partOf(name)}; }

    void listSheets()
    {
        QHash<QString, QString> partOfId;
        for (XmlPart links = open(u"xl/_rels/workbook.xml.rels"_s); links.next();) {
            const QString target = links.attribute(u"Target");
            const QString part = QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : u"xl/"_s + target);
            const QString type = links.attribute(u"Type");
            if (type.endsWith("/worksheet"_L1))
                partOfId.insert(links.attribute(u"Id"), part);
            else if (type.endsWith("/sharedStrings"_L1))
                m_stringsPart = part;
        }
        QStringList parts;
        for (XmlPart book = open(u"xl/workbook.xml"_s); book.next(); checkSheetCount(m_path, m_sheets.size())) {
            if (book.is(u"workbookPr"))
                m_countsFrom1904 |= QStringList{u"1"_s, u"true"_s}.contains(book.attribute(u"date1904"));
            const QString part = book.is(u"sheet") ? partOfId.take(book.attribute(u"id")) : QString();
            if (part.isEmpty() || parts.contains(part))
                continue;
            parts.append(part);
            m_sheets.push_back({book.attribute(u"name"),
                                book.attribute(u"state").contains("hidden"_L1, Qt::CaseInsensitive), 0,
                                [this, part] { return readCells(part); }});
        }
        for (int sheet = 0; sheet < parts.size() && parts.size() > 1; ++sheet)
            m_sheets[sheet].size = m_partOf(parts[sheet]).count("</c>"); // Cells that are only styled have no end tag.
    }

    void readFormats()
    {
        QHash<int, QString> codes;
        for (XmlPart styles = open(u"xl/styles.xml"_s); styles.next();) {
            if (styles.is(u"numFmt"))
                codes.insert(styles.attribute(u"numFmtId").toInt(), styles.attribute(u"formatCode"));
            if (!styles.is(u"cellXfs"))
                continue;
            while (styles.next(u"cellXfs")) {
                if (const int id = styles.attribute(u"numFmtId").toInt(); styles.is(u"xf"))
                    m_formats.emplaceBack(codes.value(id, CellFormat::builtInCode(id)));
            }
        }
    }

    [[nodiscard]] Cells readCells(const QString& name) const
    {
        constexpr int lastRow = std::numeric_limits<int>::max() - 2;
        Cells cells(m_path);
        CellPlace place{-1, -1};
        for (XmlPart part = open(name); part.next();) {
            if (part.is(u"row")) {
                m_work.checkpoint();
                place = {std::min(std::max(placeOf(part.attribute(u"r")).row, place.row + 1), lastRow), -1};
            } else if (part.is(u"c") && place.row >= 0) {
                place.column = std::max(placeOf(part.attribute(u"r")).column, place.column + 1);
                readCell(part, place, cells);
            } else if (part.is(u"mergeCell")) {
                const QString range = part.attribute(u"ref");
                cells.merge(placeOf(range.section(u':', 0, 0)), placeOf(range.section(u':', 1)).row);
            }
        }
        return cells;
    }

    void readCell(XmlPart& cell, CellPlace place, Cells& cells) const
    {
        const QString type = cell.attribute(u"t");
        const CellFormat format = m_formats.value(cell.attribute(u"s").toInt());
        const CellContent content = contentOf(cell, u"c");
        const QString value = content.value.value_or(QString());
        if (type == "e"_L1 || (content.hasFormula && value.isEmpty() && type != "str"_L1))
            return cells.addError(place);
        if (value.isEmpty())
            return;
        if (type == "s"_L1) {
            const int index = value.toInt();
            if (index < 0 || index >= m_strings.size())
                throw damagedWorkbook(m_path, ::rulewright::Tr::tr("a cell's text is missing"));
            cells.addText(place, m_strings[index]);
        } else if (type == "b"_L1) {
            cells.addTruth(place, value != "0"_L1);
        } else if (type.isEmpty() || type == "n"_L1) {
            cells.addNumber(place, value, format, m_countsFrom1904);
        } else if (type == "d"_L1 && format.hasDate() && !daysOfIsoDate(value).isEmpty()) {
            cells.addNumber(place, daysOfIsoDate(value), format);
        } else {
            cells.addText(place, value.toStdString());
        }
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

Sheet readXlsx(const QString& path, const PartReader& partOf, const SheetOptions& options, const Work& work)
{
    return readWorksheet(path, XlsxReader(path, partOf, work).sheets(), options, work);
}

} // namespace rulewright
