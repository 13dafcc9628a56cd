#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/formats/layout.h"
#include "core/formats/readers.h"
#include "core/formats/worksheet.h"
#include "core/formats/xml_part.h"

#include <QRegularExpression>

namespace rulewright {
namespace {

constexpr int mostRepeats = 1 << 24; // The most rows that LibreOffice has.

struct OdsCell {
    int column = 0;
    int repeats = 1;
    int rows = 1;
    QString type;
    QString value;
    QString shown;
};

int countIn(const XmlPart& part, QStringView attribute)
{
    return std::clamp(part.attribute(attribute).toInt(), 1, mostRepeats);
}

/// The paragraphs of a cell, without the comments and drawings on it.
QString textOfCell(XmlPart& part, QStringView element)
{
    constexpr int mostSpaces = 1000;
    QStringList paragraphs;
    while (part.next(element)) {
        if (!part.is(u"p")) {
            part.skip();
            continue;
        }
        QString& text = paragraphs.emplaceBack();
        while (part.next(u"p", &text)) {
            if (part.is(u"s"))
                text += QString(std::min(countIn(part, u"c"), mostSpaces), u' ');
            else if (part.is(u"tab") || part.is(u"line-break"))
                text += part.is(u"tab") ? u'\t' : u'\n';
        }
    }
    return paragraphs.join(u'\n');
}

/// Those that hold something. A blank one may stand for thousands.
std::vector<OdsCell> cellsOfRow(XmlPart& part)
{
    std::vector<OdsCell> cells;
    for (int column = 0; part.next(u"table-row");) {
        OdsCell cell{column, countIn(part, u"number-columns-repeated"), countIn(part, u"number-rows-spanned"),
                     part.attribute(u"value-type")};
        column = std::min(column + cell.repeats, mostRepeats);
        if (!part.is(u"table-cell")) {
            part.skip();
            continue;
        }
        for (const auto* name : {u"value", u"date-value", u"time-value", u"boolean-value"})
            cell.value += part.attribute(name);
        cell.shown = textOfCell(part, u"table-cell");
        if (!cell.shown.isEmpty() || !cell.value.isEmpty())
            cells.push_back(std::move(cell));
    }
    return cells;
}

/// For an ISO 8601 duration such as "PT30H05M00S".
double daysOfDuration(const QString& duration)
{
    static const QRegularExpression form(uR"(^(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)"_s);
    const QRegularExpressionMatch match = form.match(duration);
    const auto part = [&](int group) { return match.captured(group).toDouble(); };
    return (match.captured(1).isEmpty() ? 1 : -1) * (part(2) + part(3) / 24 + part(4) / 1440 + part(5) / 86'400);
}

/// The file has the text that a number shows, but in its author's locale. Only a code such as 02134-0001 is taken.
CellFormat formatOfNumber(const OdsCell& cell)
{
    static const QRegularExpression code(uR"(^\d[\d-]*$)"_s);
    static const QRegularExpression digit(uR"(\d)"_s);
    if (cell.type == "percentage"_L1)
        return CellFormat(u"0%"_s);
    const bool isCode = cell.shown != cell.value && cell.shown.contains(code);
    return CellFormat(isCode ? QString(cell.shown).replace(digit, u"0"_s) : QString());
}

void add(const OdsCell& cell, CellPlace place, Cells& cells)
{
    cells.merge(place, place.row + cell.rows - 1);
    if (cell.type == "error"_L1) {
        cells.addError(place);
    } else if (cell.value.isEmpty() || cell.type == "string"_L1) {
        cells.addText(place, cell.shown.toStdString());
    } else if (cell.type == "boolean"_L1) {
        cells.addTruth(place, cell.value == "true"_L1);
    } else if (cell.type == "time"_L1) {
        cells.addNumber(place, exactNumber(daysOfDuration(cell.value)), CellFormat(u"[hh]:mm:ss"_s));
    } else if (cell.type != "date"_L1) {
        cells.addNumber(place, cell.value, formatOfNumber(cell));
    } else {
        const QString days = daysOfIsoDate(cell.value);
        const CellFormat format(days.contains(u'.') ? u"yyyy-mm-dd hh:mm:ss"_s : u"yyyy-mm-dd"_s);
        cells.addNumber(place, days.isEmpty() ? cell.value : days, format);
    }
}

/// `bytes` counts those of all sheets, since repeats can multiply a small file.
Cells cellsOfTable(const QString& path, XmlPart& part, qint64& bytes, const Work& work)
{
    Cells cells(path);
    qint64 cellCount = 0;
    for (int row = 0; part.next(u"table");) {
        if (!part.is(u"table-row"))
            continue;
        const int end = std::min(row + countIn(part, u"number-rows-repeated"), mostRepeats);
        const std::vector<OdsCell> filled = cellsOfRow(part);
        for (const OdsCell& cell : filled) {
            const qint64 copies = qint64{end - row} * cell.repeats;
            checkCellCount(cellCount += copies);
            checkFileSize(path, bytes += copies * (cell.shown.size() + qint64{sizeof(CellPlace)}));
        }
        for (; row < end && !filled.empty(); ++row, work.checkpoint()) {
            for (const OdsCell& cell : filled) {
                for (int copy = 0; copy < cell.repeats; ++copy)
                    add(cell, {row, cell.column + copy}, cells);
            }
        }
        row = end;
    }
    return cells;
}

} // namespace

Sheet readOds(const QString& path, const QByteArray& content, const SheetOptions& options, const Work& work)
{
    std::vector<Worksheet> sheets;
    QStringList hiddenStyles;
    QString style;
    qint64 bytes = 0;
    for (XmlPart part(path, content); part.next(); checkSheetCount(path, sheets.size())) {
        if (part.is(u"style")) {
            style = part.attribute(u"name");
        } else if (part.is(u"table-properties") && part.attribute(u"display") == "false"_L1) {
            hiddenStyles.append(style);
        } else if (part.is(u"table")) {
            Worksheet& sheet = sheets.emplace_back(
                Worksheet{part.attribute(u"name"), hiddenStyles.contains(part.attribute(u"style-name"))});
            const auto cells = std::make_shared<Cells>(cellsOfTable(path, part, bytes, work));
            sheet.size = cells->byteCount();
            sheet.read = [cells] { return std::move(*cells); };
        }
    }
    return readWorksheet(path, sheets, options, work);
}

} // namespace rulewright
