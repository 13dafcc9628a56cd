#include "core/audit/groups.h"

#include "core/base/spelling.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace rulewright {
namespace {

/// 0 unless it starts the name of a month, in English or in the user's language.
int monthNamed(const QString& word)
{
    for (const QLocale& language : {QLocale(QLocale::English), QLocale()}) {
        for (int month = 1; month <= 12; ++month) {
            if (language.monthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
        }
    }
    return 0;
}

struct WrittenDate {
    int year = 0;
    int monthIfDayFirst = 0;
    int monthIfMonthFirst = 0;
};

std::optional<WrittenDate> dateIn(const QString& cell)
{
    static const QRegularExpression yearFirst(uR"(^(\d{4})[-/.](\d{1,2})($|[-/.]\d{1,2}(?!\d)))"_s);
    static const QRegularExpression yearLast(uR"(^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)(?!\d))"_s);
    static const QRegularExpression word(uR"(\p{L}{3,})"_s);
    static const QRegularExpression year(uR"((?|\b((?:19|20)\d\d)\b|^\d{1,2}-\p{L}+-(\d\d)\b))"_s);
    const auto fullYear = [](const QString& digits) { return digits.toInt() + (digits.size() == 2 ? 2000 : 0); };
    if (const auto match = yearFirst.match(cell); match.hasMatch())
        return WrittenDate{match.captured(1).toInt(), match.captured(2).toInt(), match.captured(2).toInt()};
    if (const auto match = yearLast.match(cell); match.hasMatch()) // Nobody writes the month first with full stops.
        return WrittenDate{fullYear(match.captured(4)), match.captured(3).toInt(),
                           match.captured(match.captured(2) == u'.' ? 3 : 1).toInt()};
    constexpr int longestDate = 45;
    const QString digits = cell.size() > longestDate ? QString() : year.match(cell).captured(1);
    for (const QRegularExpressionMatch& match : word.globalMatch(digits.isEmpty() ? QString() : cell)) {
        if (const int month = monthNamed(match.captured()); month > 0)
            return WrittenDate{fullYear(digits), month, month};
    }
    return std::nullopt;
}

/// Nothing unless nearly all that are filled are dates. A cell that is none gets an empty name.
std::optional<QStringList> monthsOf(const QStringList& cells, const QString& column)
{
    std::array<QStringList, 2> readings;
    for (const QString& cell : cells) {
        const WrittenDate date = dateIn(cell).value_or(WrittenDate());
        readings[0].append(QDate(date.year, date.monthIfDayFirst, 1).toString(u"yyyy-MM"));
        readings[1].append(QDate(date.year, date.monthIfMonthFirst, 1).toString(u"yyyy-MM"));
    }
    const auto datesIn = [](const QStringList& months) { return months.size() - months.count(QString()); };
    const QStringList& best = datesIn(readings[0]) >= datesIn(readings[1]) ? readings[0] : readings[1];
    if (datesIn(best) == 0 || 10 * datesIn(best) < 9 * datesIn(cells))
        return std::nullopt;
    if (datesIn(readings[0]) == datesIn(readings[1]) && readings[0] != readings[1]) {
        throw Error(Tr::tr("In the column “%1” it is not clear whether the day or the month comes first. Write its "
                           "dates as 2024-03-01.")
                        .arg(excerpt(column)));
    }
    return best;
}

QStringList commonValuesOf(QStringList values)
{
    constexpr int mostGroups = 24;
    QHash<QString, int> sizes;
    for (const QString& value : values)
        ++sizes[value];
    QStringList commonest = sizes.keys();
    std::ranges::sort(commonest, {}, [&](const QString& value) { return std::pair(-sizes[value], value); });
    commonest = commonest.mid(0, mostGroups);
    const QString other = Tr::tr("(other)");
    for (QString& value : values)
        value = commonest.contains(value) ? value : other;
    return values;
}

} // namespace

void groupRows(AuditedFile& file, const Texts& cells, const QString& column)
{
    const Classes values = groupLabels(cells, Qt::CaseInsensitive);
    const std::optional<QStringList> months = monthsOf(values.names, column);
    QStringList ofRows;
    for (const int value : values.ofDocument)
        ofRows.append(months ? months->at(value) : values.names[value]);
    if (!months)
        ofRows = commonValuesOf(std::move(ofRows));
    file.groups = ofRows;
    file.groups.removeDuplicates();
    file.groups.sort();
    for (int row = 0; row < ofRows.size(); ++row)
        file.rows[row].group =
            static_cast<int>(std::ranges::lower_bound(file.groups, ofRows[row]) - file.groups.begin());
    std::ranges::replace(file.groups, QString(), Tr::tr("(empty)"));
}

} // namespace rulewright
