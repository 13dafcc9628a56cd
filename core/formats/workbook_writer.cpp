#include "core/formats/workbook_writer.h"

#include "core/base/numbers.h"
#include "core/formats/cell_format.h"
#include "core/formats/zip.h"

namespace rulewright {
namespace {

constexpr int fixedStyles = 2; // General and text.

QByteArray stylesOf(const QStringList& formats)
{
    constexpr int firstFreeId = 164;
    QString codes;
    QString styles;
    for (int id = firstFreeId; const QString& format : formats) {
        codes += uR"(<numFmt numFmtId="%1" formatCode="%2"/>)"_s.arg(QString::number(id),
                                                                     escapedCell(format).toHtmlEscaped());
        styles += uR"(<xf numFmtId="%1" applyNumberFormat="1"/>)"_s.arg(id++);
    }
    return uR"(<numFmts count="%1">%2</numFmts><fonts count="1"><font><sz val="11"/></font></fonts>)"
           R"(<fills count="1"><fill><patternFill patternType="none"/></fill></fills>)"
           R"(<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>)"
           R"(<cellXfs count="%3"><xf/><xf numFmtId="49" applyNumberFormat="1"/>%4</cellXfs>)"
           R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)"_s
               .arg(QString::number(formats.size()), codes, QString::number(fixedStyles + formats.size()), styles)
               .toUtf8();
}

} // namespace

void WorkbookWriter::add(const QString& cell)
{
    constexpr int longestCell = 32'767;
    if (cell.size() > longestCell) {
        throw Error(
            Tr::tr("Row %L1 has a text of more than %L2 characters, which a workbook cannot hold. Save it as CSV.")
                .arg(m_rowCount + 1)
                .arg(longestCell));
    }
    // The style is the text format, so that the cell stays text when someone edits it.
    m_cells += R"(<c s="1" t="inlineStr"><is><t xml:space="preserve">)" + escapedCell(cell).toHtmlEscaped().toUtf8()
        + "</t></is></c>";
}

void WorkbookWriter::addNumber(std::string_view spelled, const QString& format)
{
    if (!format.isEmpty() && !m_formats.contains(format))
        m_formats.append(format);
    const qsizetype style = format.isEmpty() ? 0 : fixedStyles + m_formats.indexOf(format);
    m_cells.append(R"(<c s=")" + QByteArray::number(style) + R"("><v>)").append(spelled).append("</v></c>");
}

void WorkbookWriter::endRow()
{
    constexpr int mostRows = 1'048'576;
    if (++m_rowCount > mostRows)
        throw Error(Tr::tr("A workbook cannot hold more than %L1 rows. Save it as CSV.").arg(mostRows));
    m_rows += "<row>" + std::exchange(m_cells, {}) + "</row>";
}

QByteArray WorkbookWriter::bytes() const
{
    const auto xml = [](QByteArray body) {
        body.replace("@pkg", "http://schemas.openxmlformats.org/package/2006");
        body.replace("@rel", "http://schemas.openxmlformats.org/officeDocument/2006/relationships");
        body.replace("@main", "http://schemas.openxmlformats.org/spreadsheetml/2006/main");
        body.replace("@type", "application/vnd.openxmlformats-officedocument.spreadsheetml");
        return QByteArray(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)" + body);
    };
    return zipped({
        {"[Content_Types].xml",
         xml(R"(<Types xmlns="@pkg/content-types">)"
             R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
             R"(<Override PartName="/xl/workbook.xml" ContentType="@type.sheet.main+xml"/>)"
             R"(<Override PartName="/xl/styles.xml" ContentType="@type.styles+xml"/>)"
             R"(<Override PartName="/xl/worksheets/sheet1.xml" ContentType="@type.worksheet+xml"/></Types>)")},
        {"_rels/.rels",
         xml(R"(<Relationships xmlns="@pkg/relationships">)"
             R"(<Relationship Id="rId1" Type="@rel/officeDocument" Target="xl/workbook.xml"/></Relationships>)")},
        {"xl/workbook.xml",
         xml(R"(<workbook xmlns="@main" xmlns:r="@rel">)"
             R"(<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>)")},
        {"xl/_rels/workbook.xml.rels",
         xml(R"(<Relationships xmlns="@pkg/relationships">)"
             R"(<Relationship Id="rId1" Type="@rel/worksheet" Target="worksheets/sheet1.xml"/>)"
             R"(<Relationship Id="rId2" Type="@rel/styles" Target="styles.xml"/></Relationships>)")},
        {"xl/styles.xml", xml(R"(<styleSheet xmlns="@main">)") + stylesOf(m_formats) + "</styleSheet>"},
        // In a narrower column, a date with its time shows as “####”.
        {"xl/worksheets/sheet1.xml",
         xml(R"(<worksheet xmlns="@main"><sheetFormatPr defaultColWidth="20" defaultRowHeight="15"/><sheetData>)")
             + m_rows + "</sheetData></worksheet>"},
    });
}

} // namespace rulewright
