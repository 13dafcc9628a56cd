#include "core/formats/header_rows.h"

#include "core/formats/layout.h"

#include <algorithm>
#include <set>

namespace rulewright {
namespace {

bool isNumber(std::string_view cell)
{
    bool parsed = false;
    std::ignore = QByteArrayView(cell).toDouble(&parsed);
    return parsed;
}

constexpr int fewestWordsInSentence = 4;

qsizetype wordsIn(std::string_view cell)
{
    return QByteArrayView(cell).toByteArray().simplified().count(' ') + 1;
}

bool isPrompt(std::string_view cell)
{
    const QByteArrayView text = QByteArrayView(cell).trimmed();
    return text.endsWith('?') || text.endsWith(':');
}

std::vector<std::string_view> cellsBelow(const Records& records, int record, int column)
{
    constexpr int sampled = 50;
    std::vector<std::string_view> cells;
    for (int later = record + 1; later < std::min(records.size(), record + 1 + sampled); ++later) {
        if (!isBlank(records.cell(later, column)))
            cells.push_back(records.cell(later, column));
    }
    return cells;
}

/// How a row stands to the columns that have a pattern: those of numbers, ids or dates, and those of a few values.
struct Contrast {
    int fitting = 0;
    int amongCodes = 0;
    int amongValues = 0;
    bool asks = false; ///< One of the cells that stand out is a question.
};

Contrast contrastOf(const Records& records, int record)
{
    Contrast contrast;
    for (int column = 0; column < records.width(record); ++column) {
        const std::string_view cell = records.cell(record, column);
        const std::vector<std::string_view> below = cellsBelow(records, record, column);
        if (isBlank(cell) || below.size() < 2)
            continue;
        const bool holdsCodes = std::ranges::none_of(below, &std::string::empty, codeShapeOf);
        if (!holdsCodes && 2 * std::set(below.begin(), below.end()).size() > below.size())
            continue;
        const bool fits = (holdsCodes && !codeShapeOf(cell).empty()) || recurs(records, record, column);
        ++(fits ? contrast.fitting : holdsCodes ? contrast.amongCodes : contrast.amongValues);
        contrast.asks = contrast.asks || (!fits && cell.ends_with('?') && cell.find(' ') != std::string_view::npos);
    }
    return contrast;
}

/// pandas names columns 0, 1, 2 and so on if it was given no names.
bool numbersColumns(const Records& records, int record)
{
    const int first = records.cell(record, 0).empty() ? 1 : 0;
    bool aboveText = false;
    for (int column = first; column < records.width(record); ++column) {
        if (records.cell(record, column) != std::to_string(column - first))
            return false;
        aboveText = aboveText || (record + 1 < records.size() && !isNumber(records.cell(record + 1, column)));
    }
    return aboveText;
}

bool hasCell(const Records& records, int record, const std::function<bool(std::string_view)>& test)
{
    for (int column = 0; record < records.size() && column < records.width(record); ++column) {
        if (test(records.cell(record, column)))
            return true;
    }
    return false;
}

/// As "Start Date" does "StartDate".
bool restatesNames(const Records& records, int header, int record)
{
    const auto squashed = [](std::string_view name) { return nameKey(toQString(name)).remove(u' ').remove(u'_'); };
    int restated = 0;
    bool respelled = false;
    for (int column = 0; column < records.width(record); ++column) {
        const std::string_view cell = records.cell(record, column);
        const bool same =
            cell.size() <= longestName && !isBlank(cell) && squashed(cell) == squashed(records.cell(header, column));
        restated += same && !recurs(records, record, column) ? 1 : 0;
        respelled = respelled || (same && cell != records.cell(header, column));
    }
    return restated >= 2 && respelled;
}

bool isQualtricsId(std::string_view cell)
{
    return cell.starts_with('{') && cell.find("ImportId") == 2;
}

bool continuesHeader(const Records& records, int header, int record)
{
    const auto isSurveyMonkeyKind = [](std::string_view cell) { return cell == "Open-Ended Response"; };
    const auto isMoreThanRule = [](std::string_view cell) {
        return !isBlank(cell) && (cell.size() < 3 || cell.find_first_not_of("-: ") != std::string_view::npos);
    };
    if (hasCell(records, record, isQualtricsId) || hasCell(records, record + 1, isQualtricsId)
        || hasCell(records, record, isSurveyMonkeyKind) || !hasCell(records, record, isMoreThanRule)
        || restatesNames(records, header, record))
        return true;
    const Contrast contrast = contrastOf(records, record);
    // Names such as Q1 need a row that explains them. Below any others, an odd row is only an odd answer.
    const bool explainsCodes = contrast.amongCodes >= 2 && contrast.amongValues >= 1
        && hasCell(records, header, [](std::string_view name) { return !codeShapeOf(name).empty(); });
    return contrast.fitting == 0 && (contrast.asks || explainsCodes);
}

} // namespace

bool recurs(const Records& records, int record, int column)
{
    const std::string_view cell = records.cell(record, column);
    for (int later = record + 1; later < std::min(records.size(), sampledRecords); ++later) {
        if (records.cell(later, column) == cell && !sameCells(records, record, later))
            return true;
    }
    return false;
}

bool looksLikeData(const Records& records, int record)
{
    constexpr int mostWordsInName = 8;
    const bool isExplainedBelow = hasCell(records, record + 2, isQualtricsId)
        || (record + 1 < records.size() && restatesNames(records, record, record + 1));
    if (numbersColumns(records, record) || (isExplainedBelow && !hasCell(records, record, isNumber)))
        return false;
    bool hasSentence = false;
    for (int column = 0; column < records.width(record); ++column) {
        const std::string_view cell = records.cell(record, column);
        if (isNumber(cell) || cell.size() > longestName || (!isBlank(cell) && recurs(records, record, column)))
            return true;
        const std::vector<std::string_view> below = cellsBelow(records, record, column);
        if (const std::string shape = codeShapeOf(cell);
            !shape.empty() && 2 * std::ranges::count(below, shape, codeShapeOf) > std::ssize(below))
            return true;
        // Forms use whole questions as names, but the answers below them are not questions.
        const bool heads = isPrompt(cell) && 2 * std::ranges::count_if(below, isPrompt) <= std::ssize(below);
        const qsizetype words = heads ? 0 : wordsIn(cell);
        if (isPrompt(cell) && !heads)
            return true;
        if (words > mostWordsInName)
            return true;
        hasSentence = hasSentence || words >= fewestWordsInSentence;
    }
    const Contrast contrast = hasSentence ? contrastOf(records, record) : Contrast();
    return hasSentence && contrast.amongCodes + contrast.amongValues == 0;
}

bool holdsStatement(const Records& records, int record)
{
    return hasCell(records, record,
                   [](std::string_view cell) { return !isPrompt(cell) && wordsIn(cell) >= fewestWordsInSentence; });
}

int furtherHeaderRows(const Records& records, int header)
{
    constexpr int most = 3;
    int rows = 0;
    while (rows < most && header + rows + 1 < records.size() && continuesHeader(records, header, header + rows + 1))
        ++rows;
    return rows;
}

std::string codeShapeOf(std::string_view cell)
{
    constexpr int mostSpaces = 2;
    std::string shape;
    if (cell.size() > longestName || std::ranges::count(cell, ' ') > mostSpaces)
        return shape;
    for (const char byte : cell) {
        const char kind = byte >= '0' && byte <= '9' ? '9' : isAsciiLetter(byte) ? 'a' : byte;
        // A hash mixes letters and digits in no order.
        if (kind == '9' && shape.ends_with('a'))
            shape.back() = kind;
        else if (!shape.ends_with(kind) && !(kind == 'a' && shape.ends_with('9')))
            shape += kind;
    }
    return shape.find('9') == std::string::npos ? std::string() : shape;
}

} // namespace rulewright
