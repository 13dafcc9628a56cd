#include "core/formats/cell_format.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace rulewright {
namespace {

QString replaced(const QString& text, const QRegularExpression& pattern,
                 QString (*replacement)(const QRegularExpressionMatch&))
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

} // namespace

CellFormat CellFormat::of(int id, const QString& code)
{
    const auto within = [id](int first, int last) { return first <= id && id <= last; };
    if (code.isEmpty())
        return {.hasDate = within(14, 17) || id == 22 || within(27, 31) || id == 36 || within(50, 58),
                .hasTime = within(18, 22) || within(32, 35) || id == 45 || id == 47};

    constexpr int longestCode = 255;
    static const QRegularExpression literals(uR"("[^"]*"|[\\_*].|\[[^\]]*\])"_s);
    const QString bare = code.left(longestCode).remove(literals).section(u';', 0, 0).toLower();
    if (code.startsWith("[h"_L1, Qt::CaseInsensitive)) // A duration, which may exceed a day.
        return {};
    const bool hasTime = bare.contains(u'h') || bare.contains(u's');
    return {.hasDate = bare.contains(u'd') || bare.contains(u'y') || (bare.contains(u'm') && !hasTime),
            .hasTime = hasTime,
            .leastDigits = bare.count(u'0') == bare.size() ? static_cast<int>(bare.size()) : 0};
}

QString CellFormat::show(const QString& stored, bool countsFrom1904) const
{
    constexpr int shownDigits = 15;
    constexpr double lastDay = 2'958'465; // The end of the year 9999.
    constexpr qint64 secondsPerDay = 86'400;
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return stored;
    if ((hasDate || hasTime) && number >= 0 && number <= lastDay) {
        // The usual count includes a 29 February 1900, which never was.
        const QDate start = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, number < 60 ? 31 : 30);
        const QDateTime moment = start.startOfDay(Qt::UTC).addSecs(std::llround(number * secondsPerDay));
        if (!hasDate)
            return moment.time().toString(Qt::ISODate);
        return moment.time() == QTime(0, 0) ? moment.date().toString(Qt::ISODate)
                                            : moment.toString(u"yyyy-MM-dd HH:mm:ss");
    }
    const bool isDigits = std::ranges::all_of(stored, [](QChar digit) { return digit.isDigit(); });
    return isDigits ? stored.rightJustified(leastDigits, u'0') : exactNumber(roundedTo(number, shownDigits));
}

QString unescapedCell(QString text)
{
    static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
    if (text.contains("_x"_L1))
        text = replaced(text, escape,
                        [](const auto& match) { return QString(QChar(match.captured(1).toUShort(nullptr, 16))); });
    return text;
}

QString escapedCell(const QString& text)
{
    static const QRegularExpression needsEscape(uR"([\x00-\x08\x0b-\x1f\x{fffe}\x{ffff}]|_(?=x[0-9A-Fa-f]{4}))"_s);
    return replaced(text, needsEscape, [](const auto& match) {
        return u"_x%1_"_s.arg(int{match.captured().front().unicode()}, 4, 16, QChar(u'0'));
    });
}

} // namespace rulewright
