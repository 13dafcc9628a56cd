#include "core/formats/worksheet.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/spelling.h"
#include "core/formats/layout.h"

#include <algorithm>

namespace rulewright {
namespace {

const Worksheet& sheetNamed(const QString& path, const std::vector<Worksheet>& sheets, const QStringList& names,
                            const QString& wanted)
{
    const qsizetype named = std::ranges::find(names, nameKey(wanted), nameKey) - names.begin();
    const qsizetype place = named < names.size() ? named : wanted.toInt() - 1;
    if (place < 0 || place >= names.size())
        throw Error(path,
                    Tr::tr("there is no sheet “%1”. The sheets are: %2.")
                        .arg(excerpt(wanted), excerpt(names.join(u", "_s), 300)));
    return sheets[place];
}

} // namespace

Cells::Cells(QString path)
    : m_path(std::move(path))
{
}

void Cells::addText(CellPlace place, std::string_view text)
{
    if (text.empty())
        return;
    m_texts.append(text);
    add({place, m_texts.size() - 1});
}

void Cells::addNumber(CellPlace place, QString stored, const CellFormat& format, bool countsFrom1904)
{
    constexpr double daysUntil1904 = 1462;
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return addText(place, stored.toStdString());
    if (countsFrom1904 && format.hasDate())
        stored = exactNumber(number + daysUntil1904);
    if (!m_placeOfFormat.contains(format.code())) {
        m_placeOfFormat.insert(format.code(), static_cast<int>(m_formats.size()));
        m_formats.append(format.code());
    }
    m_texts.append(format.show(stored).toStdString());
    m_texts.append(stored.trimmed().toStdString());
    add({place, m_texts.size() - 2, m_placeOfFormat[format.code()]});
}

void Cells::addError(CellPlace place)
{
    checkCellCount(std::ssize(m_errorLines));
    m_errorLines.push_back(place.row + 1);
}

void Cells::merge(CellPlace first, int lastRow)
{
    if (lastRow > first.row)
        m_merged.emplace_back(first, lastRow);
}

void Cells::add(Cell cell)
{
    checkColumnCount(m_path, cell.place.row + 1, cell.place.column);
    checkCellCount(std::ssize(m_cells));
    checkFileSize(m_path, m_bytes += std::ssize(m_texts[cell.text])); // Many cells can name one long text.
    m_cells.push_back(cell);
}

/// Only rows that hold something of their own are filled, or a tall heading would make rows of nothing.
void Cells::fillMerged()
{
    const auto own = static_cast<std::ptrdiff_t>(m_cells.size());
    const auto firstFrom = [&](CellPlace place) {
        return std::ranges::lower_bound(m_cells.begin(), m_cells.begin() + own, place, {}, &Cell::place)
            - m_cells.begin();
    };
    for (const auto& [first, lastRow] : m_merged) {
        const std::ptrdiff_t source = firstFrom(first);
        if (source == own || m_cells[source].place != first)
            continue;
        for (auto next = firstFrom({first.row + 1}); next < own && m_cells[next].place.row <= lastRow;
             next = firstFrom({m_cells[next].place.row + 1}))
            add({{m_cells[next].place.row, first.column}, m_cells[source].text, m_cells[source].format});
    }
    // What a merge hides gives way to what it shows.
    std::rotate(m_cells.begin(), m_cells.begin() + own, m_cells.end());
    std::ranges::stable_sort(m_cells, {}, &Cell::place);
}

Sheet Cells::toSheet(const SheetOptions& options, const Work& work) &&
{
    if (!std::ranges::is_sorted(m_cells, {}, &Cell::place))
        std::ranges::stable_sort(m_cells, {}, &Cell::place);
    if (!m_merged.empty())
        fillMerged();

    Records records;
    StoredNumbers numbers{.formats = m_formats};
    int written = 0;
    for (auto cell = m_cells.begin(); cell != m_cells.end(); ++cell) {
        const auto [row, column] = cell->place;
        if (cell->format >= 0 && written <= column)
            numbers.add(row + 1, column, m_texts[cell->text + 1], cell->format);
        for (; written <= column; ++written)
            records.addCell(written == column ? m_texts[cell->text] : std::string_view());
        if (cell + 1 == m_cells.end() || cell[1].place.row != row) {
            work.checkpoint();
            records.endRecord(row + 1);
            written = 0;
        }
    }
    Sheet sheet = sheetOf(m_path, std::move(records), options, WideRows::HoldNotes);
    sheet.format = Format::Workbook;
    sheet.numbers = std::move(numbers);
    if (!m_errorLines.empty()) {
        sheet.warnings.append(
            Tr::tr("Cells with an error such as #N/A, or a formula with no result, were read as empty: %L1 (line %2).")
                .arg(m_errorLines.size())
                .arg(someLines(m_errorLines)));
    }
    return sheet;
}

Sheet readWorksheet(const QString& path, const std::vector<Worksheet>& sheets, const SheetOptions& options,
                    const Work& work)
{
    if (sheets.empty())
        throw Error(path, Tr::tr("it holds no table."));
    QStringList names;
    std::ranges::transform(sheets, std::back_inserter(names), &Worksheet::name);
    const Worksheet& chosen = options.worksheet.isEmpty()
        ? *std::ranges::max_element(sheets, {}, [](const Worksheet& each) { return each.hidden ? -1 : each.size; })
        : sheetNamed(path, sheets, names, options.worksheet);
    Sheet sheet = chosen.read().toSheet(options, work);
    sheet.worksheets = names;
    sheet.worksheet = chosen.name;
    if (options.worksheet.isEmpty() && names.size() > 1)
        sheet.warnings.append(Tr::tr("Of the workbook's %1 sheets, the largest was read: “%2”.")
                                  .arg(names.size())
                                  .arg(excerpt(chosen.name)));
    return sheet;
}

void checkSheetCount(const QString& path, std::size_t sheets)
{
    constexpr std::size_t mostSheets = 1000;
    if (sheets > mostSheets)
        throw Error(path, Tr::tr("it has more than the limit of %L1 sheets.").arg(mostSheets));
}

} // namespace rulewright
