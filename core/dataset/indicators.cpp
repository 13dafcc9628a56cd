#include "core/dataset/indicators.h"

#include "core/base/spelling.h"
#include "core/dataset/label_sets.h"
#include "core/formats/layout.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace rulewright {
namespace {

/// Survey tools set a cell to the name of its column.
std::optional<bool> isSet(const Sheet& sheet, int row, int column)
{
    const QByteArrayView cell = QByteArrayView(sheet.cell(row, column)).trimmed();
    const auto isOneOf = [&](std::initializer_list<const char*> spellings) {
        return std::ranges::any_of(spellings,
                                   [&](const char* each) { return cell.compare(each, Qt::CaseInsensitive) == 0; });
    };
    if (isOneOf({"0", "", "0.0", "0,0", "false", "no"}))
        return false;
    if (isOneOf({"1", "1.0", "1,0", "true", "yes", "x"}) || cell == sheet.header[column].trimmed().toUtf8())
        return true;
    return std::nullopt;
}

bool isIndicator(const Sheet& sheet, int column)
{
    bool isUsed = false;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        if (!isSet(sheet, row, column))
            return false;
        isUsed = isUsed || !sheet.cell(row, column).empty();
    }
    return isUsed;
}

bool giveOneClass(const Sheet& sheet, const std::vector<int>& columns)
{
    std::vector<int> rowsWith(3); // No class, one, or several.
    for (int row = 0; row < sheet.rowCount(); ++row) {
        const auto set = std::ranges::count(columns, true, [&](int column) { return *isSet(sheet, row, column); });
        ++rowsWith[std::min<std::ptrdiff_t>(set, 2)];
    }
    return columns.size() >= 2 && rowsWith[1] > rowsWith[0] && rowsWith[1] >= 20 * rowsWith[2];
}

/// "label_" of pandas' "label_billing", and "cats." of spaCy's "cats.billing".
QString prefixOf(const QString& name)
{
    static const QRegularExpression prefix(u"^[^_.]+[_.](?=.)"_s);
    return prefix.match(name).captured();
}

} // namespace

std::vector<int> indicatorsAmong(const Sheet& sheet, std::vector<int> columns)
{
    std::erase_if(columns, [&](int column) { return !sheet.hasHeader || !isIndicator(sheet, column); });
    return columns;
}

std::vector<int> guessIndicators(const Sheet& sheet, std::vector<int> candidates)
{
    candidates = indicatorsAmong(sheet, std::move(candidates));
    std::map<QString, std::vector<int>> groups;
    for (const int column : candidates)
        groups[prefixOf(sheet.header[column])].push_back(column);
    if (!candidates.empty() && giveOneClass(sheet, candidates))
        return candidates;
    std::erase_if(groups, [&](const auto& group) { return !giveOneClass(sheet, group.second); });
    return groups.size() == 1 ? groups.begin()->second : std::vector<int>();
}

IndicatorColumns::IndicatorColumns(const Sheet& sheet, std::vector<int> columns)
    : m_sheet(sheet)
    , m_columns(std::move(columns))
{
    // Any other prefix may be part of the names, as in "card_lost" and "card_stolen".
    const QString prefix = m_columns.empty() ? QString() : prefixOf(sheet.header[m_columns.front()]);
    const bool isShared = (prefix.endsWith(u'.') || usualLabelNames().contains(nameKey(prefix.section(u'_', 0, 0))))
        && std::ranges::all_of(m_columns, [&](int column) { return prefixOf(sheet.header[column]) == prefix; });
    for (const int column : m_columns)
        m_classes.append((isBlank(sheet.header[column].toStdString()) ? sheet.reference(column) : sheet.header[column])
                             .mid(isShared ? prefix.size() : 0)
                             .toStdString());
}

std::string IndicatorColumns::labelOf(int row) const
{
    QStringList labels;
    for (int place = 0; place < m_classes.size(); ++place) {
        const int column = m_columns[place];
        const std::optional<bool> set = isSet(m_sheet, row, column);
        if (!set) {
            throw Error(m_sheet.path, m_sheet.line(row),
                        Tr::tr("the column “%1” holds “%2”. Where several columns give the labels, each holds 0 or 1.")
                            .arg(excerpt(m_sheet.reference(column)), excerpt(toQString(m_sheet.cell(row, column)))));
        }
        if (*set)
            labels.append(toQString(m_classes[place]));
    }
    const auto isFilled = [&](int column) { return !isBlank(m_sheet.cell(row, column)); };
    return labels.isEmpty() && std::ranges::any_of(m_columns, isFilled) ? noLabels.data() : cellOfLabels(labels);
}

} // namespace rulewright
