#include "core/dataset/columns.h"

#include "core/base/audience.h"
#include "core/base/spelling.h"
#include "core/dataset/indicators.h"
#include "core/dataset/label_sources.h"
#include "core/formats/header_rows.h"
#include "core/formats/layout.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace rulewright {
namespace {

constexpr int sampledRows = 2000;

/// Rows from all over the sheet, which may be sorted by class.
std::vector<std::string_view> sampleOf(const Sheet& sheet, int column)
{
    std::vector<std::string_view> cells;
    for (int row = 0; row < sheet.rowCount(); row += sheet.rowCount() / sampledRows + 1)
        cells.push_back(sheet.cell(row, column));
    return cells;
}

bool couldHoldLabels(const Sheet& sheet, int column)
{
    std::vector<std::string_view> cells = sampleOf(sheet, column);
    const std::size_t sampled = cells.size();
    std::erase_if(cells, isBlank);
    const std::set<std::string_view> distinct(cells.begin(), cells.end());
    static const QRegularExpression date(uR"(^\s*\d{1,4}[-/. ](\d{1,2}|\p{L}{3,9})[-/. ]\d{1,4}(?!\d))"_s);
    if (std::ranges::all_of(distinct, [](std::string_view cell) { return toQString(cell).contains(date); }))
        return false;
    return distinct.size() >= 2 && 2 * distinct.size() <= cells.size() && 10 * cells.size() >= sampled;
}

/// A list or an object, which a JSON file's reader leaves whole.
bool isJson(std::string_view cell)
{
    return cell.starts_with("[{\"") || cell.starts_with("{\"");
}

/// Counts letters and spaces, so that long numbers and codes don't pass for text.
double amountOfText(const Sheet& sheet, int column)
{
    constexpr double weightOfSpace = 5.0;
    double amount = 0.0;
    for (const std::string_view cell : sampleOf(sheet, column)) {
        const auto letters = std::ranges::count_if(cell, [](unsigned char byte) { return byte >= 'A'; });
        if (letters > 0 && !isJson(cell))
            amount += static_cast<double>(letters) + weightOfSpace * static_cast<double>(std::ranges::count(cell, ' '));
    }
    return amount;
}

std::vector<int> columnsNamed(const Sheet& sheet, const QStringList& keys)
{
    std::vector<int> columns;
    for (int column = 0; column < sheet.columnCount(); ++column) {
        if (keys.contains(nameKey(sheet.header[column])))
            columns.push_back(column);
    }
    return columns;
}

/// If there is none of the name, "data.text" serves for "text", and the other way round.
std::vector<int> columnsLike(const Sheet& sheet, const QString& key)
{
    std::vector<int> columns = columnsNamed(sheet, {key});
    if (!columns.empty())
        return columns;
    for (int column = 0; column < sheet.columnCount(); ++column) {
        const QString name = nameKey(sheet.header[column]);
        if (!name.isEmpty() && (name.endsWith(u'.' + key) || key.endsWith(u'.' + name)))
            columns.push_back(column);
    }
    return columns.size() == 1 ? columns : std::vector<int>();
}

/// Who labelled a row, and what Rulewright made of it, must never pass for the truth.
bool isBookkeeping(const QString& name)
{
    static const QRegularExpression names(
        uR"((^|\.)((previous_)*(predicted|corrected|label_source|confidence|(needs_)?review)|annotators?|(completed|updated|created)_by|lead_time)"
        R"(|(annotation|annotator|user|session|worker)_?id|(total|cancelled)_(annotations|predictions)|rejected_label)$)"_s);
    return nameKey(name).contains(names);
}

} // namespace

QString listColumns(const Sheet& sheet)
{
    constexpr int mostListed = 30;
    QStringList listed;
    for (int column = 0; column < std::min(sheet.columnCount(), mostListed); ++column) {
        const QString shown =
            sheet.hasHeader || sheet.rowCount() == 0 ? sheet.header[column] : toQString(sheet.cell(0, column));
        listed.append(Tr::tr("%1 “%2”").arg(QString::number(column + 1), excerpt(shown)));
    }
    if (sheet.columnCount() > mostListed)
        listed.append(u"…"_s);
    return listed.join(u", "_s);
}

int findColumn(const Sheet& sheet, const QString& reference)
{
    const std::vector<int> named = columnsLike(sheet, nameKey(reference));
    if (named.size() == 1)
        return named.front();
    if (sheet.header.count(reference) == 1)
        return static_cast<int>(sheet.header.indexOf(reference));
    if (const int number = reference.toInt(); number >= 1 && number <= sheet.columnCount())
        return number - 1;
    throw UnclearColumn(sheet.path, sheet.firstLine,
                        (named.empty() ? Tr::tr("there is no column “%1”. The columns are %2.")
                                       : Tr::tr("several columns are named “%1”. Give a number: %2."))
                            .arg(excerpt(reference), listColumns(sheet)));
}

std::vector<int> findColumns(const Sheet& sheet, const QStringList& references)
{
    std::vector<int> columns;
    for (const QString& reference : references)
        columns.push_back(findColumn(sheet, reference));
    return columns;
}

int guessTextColumn(const Sheet& sheet, std::optional<int> taken)
{
    const std::vector<int> named = columnsNamed(sheet, {usualTextNames().front()});
    if (named.size() == 1 && named.front() != taken)
        return named.front();
    // Names only break the choice between two columns, where one of them must be the label.
    const std::vector<int> labels = columnsNamed(sheet, usualLabelNames());
    if (!taken && sheet.columnCount() == 2 && labels.size() == 1)
        taken = labels.front();

    int best = 0;
    double most = -1.0;
    for (int column = 0; column < sheet.columnCount(); ++column) {
        if (const double amount = amountOfText(sheet, column); column != taken && amount > most) {
            best = column;
            most = amount;
        }
    }
    return best;
}

std::vector<int> guessTextColumns(const Sheet& sheet, const QStringList& earlier)
{
    QStringList keys;
    std::ranges::transform(earlier, std::back_inserter(keys), nameKey);
    const std::vector<int> named = columnsNamed(sheet, keys);
    return !keys.isEmpty() && std::ssize(named) == keys.size() ? named : std::vector{guessTextColumn(sheet)};
}

std::vector<int> proseColumns(const Sheet& sheet)
{
    constexpr int fewestWideBytes = 12; // Scripts without spaces have no gaps to count.
    const auto isProse = [](std::string_view cell) {
        const auto wideBytes = std::ranges::count_if(cell, [](unsigned char byte) { return byte >= 0x80; });
        return (std::ranges::count(cell, ' ') >= 2 || wideBytes >= fewestWideBytes) && !isJson(cell)
            && codeShapeOf(cell).empty();
    };
    std::vector<int> columns;
    for (int column = 0; column < sheet.columnCount(); ++column) {
        const std::vector<std::string_view> cells = sampleOf(sheet, column);
        if (2 * std::ranges::count_if(cells, isProse) > std::ranges::count_if(cells, std::not_fn(isBlank)))
            columns.push_back(column);
    }
    return columns;
}

std::vector<int> guessLabelColumns(const Sheet& sheet, const std::vector<int>& textColumns, const QStringList& earlier)
{
    const auto isSpokenFor = [&](int column) {
        return std::ranges::count(textColumns, column) > 0 || isBookkeeping(sheet.header[column]);
    };
    QStringList earlierKeys;
    std::ranges::transform(earlier, std::back_inserter(earlierKeys), nameKey);
    constexpr int surestNames = 7; // Up to “category”. A topic or a sentiment is as often just another column.
    for (const QStringList& names :
         {earlierKeys, usualLabelNames().first(1), usualLabelNames().first(surestNames), usualLabelNames()}) {
        std::vector<int> named = columnsNamed(sheet, names);
        std::erase_if(named, isSpokenFor);
        if (!named.empty() && std::ssize(named) == (names == earlierKeys ? names.size() : 1))
            return named;
    }
    if (hasCorrections(sheet))
        return {columnsNamed(sheet, {predictedColumn}).front()};

    std::vector<int> candidates;
    for (int column = 0; column < sheet.columnCount(); ++column) {
        if (!isSpokenFor(column))
            candidates.push_back(column);
    }
    if (candidates.size() == 1 && nameKey(sheet.header[candidates.front()]) != "id"_L1)
        return candidates;
    const std::vector<int> unspokenFor = candidates;
    std::vector<int> indicators = guessIndicators(sheet, candidates);
    std::erase_if(candidates, [&](int column) {
        return std::ranges::binary_search(indicators, column) || !couldHoldLabels(sheet, column);
    });
    if (candidates.empty())
        return indicators;
    constexpr std::size_t fewestOfSeveralLabels = 3;
    if (indicators.empty() && candidates.size() >= fewestOfSeveralLabels
        && indicatorsAmong(sheet, candidates) == candidates)
        return indicatorsAmong(sheet, unspokenFor);
    return candidates.size() == 1 && indicators.empty() ? candidates : std::vector<int>();
}

bool mayHaveLabels(const Sheet& sheet, const std::vector<int>& textColumns)
{
    for (int column = 0; column < sheet.columnCount(); ++column) {
        if (std::ranges::count(textColumns, column) == 0 && couldHoldLabels(sheet, column))
            return true;
    }
    return false;
}

Columns chooseColumns(const Sheet& sheet, const ColumnRequest& request)
{
    std::vector<int> label = findColumns(sheet, request.labelNames());
    std::vector<int> text = findColumns(sheet, request.text);
    if (text.empty())
        text = {guessTextColumn(sheet, label.empty() ? std::nullopt : std::optional(label.front()))};
    if (label.empty())
        label = guessLabelColumns(sheet, text);

    if (sheet.columnCount() == 1) {
        throw Error(sheet.path, sheet.firstLine,
                    Tr::tr("the label column is missing: there is only the column %1. If there are more, give the "
                           "separator.")
                        .arg(listColumns(sheet)));
    }
    if (label.empty()) {
        throw Error(
            sheet.path, sheet.firstLine,
            byAudience(
                Tr::tr("it is not clear which column holds the labels. Choose them with --text and --label: %1."),
                u"it is not clear which column holds the labels. Name the text and the label among: %1."_s)
                .arg(listColumns(sheet)));
    }
    if (std::ranges::find_first_of(text, label) != text.end())
        throw Error(sheet.path, sheet.firstLine, Tr::tr("one column cannot be both the text and the label."));
    return {std::move(text), std::move(label)};
}

std::optional<int> guessIdColumn(const Sheet& sheet, const Columns& taken)
{
    for (int column = 0; column < sheet.columnCount(); ++column) {
        const QString name = nameKey(sheet.header[column]).replace(u'_', u' ');
        const bool isNamedSo = name == "id"_L1 || name.endsWith(" id"_L1) || name.startsWith("id "_L1)
            || sheet.header[column].endsWith("Id"_L1) || name == "ticket"_L1 || name == "file"_L1;
        if (!isNamedSo || std::ranges::count(taken.text, column) + std::ranges::count(taken.label, column) > 0)
            continue;
        const std::vector<std::string_view> cells = sampleOf(sheet, column);
        if (2 * std::set(cells.begin(), cells.end()).size() > cells.size())
            return column;
    }
    return std::nullopt;
}

void joinText(const Sheet& sheet, int row, const std::vector<int>& columns, std::string& text)
{
    text.clear();
    for (const int column : columns)
        text.append(text.empty() ? "" : "\n").append(sheet.cell(row, column));
}

} // namespace rulewright
