#include "core/formats/cell_format.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QLocale>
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

// Stand-ins, which no format's literal text has.
constexpr QChar neededDigit = u'\1';
constexpr QChar optionalDigit = u'\2';
constexpr QChar point = u'\3';

constexpr qint64 msPerDay = 86'400'000;

QDateTime dayZero()
{
    return QDate(1899, 12, 30).startOfDay(Qt::UTC);
}

/// With the 15 digits that a spreadsheet keeps, and no exponent unless the number is far from 1.
QString plainDigits(double number)
{
    constexpr int keptDigits = 15;
    const double size = std::abs(number);
    const bool isFar = size != 0.0 && (size < 1e-10 || size >= 1e30);
    return QString::number(roundedTo(number, keptDigits), isFar ? 'e' : 'f', QLocale::FloatingPointShortest);
}

/// Puts the digits into the pattern from its right end. Those left over go where its first digit is.
QString fillWhole(QString pattern, QString digits, bool groups)
{
    const auto isPlace = [](QChar sign) { return sign == neededDigit || sign == optionalDigit; };
    digits = (digits == "0"_L1 ? QString() : digits).rightJustified(pattern.count(neededDigit), u'0');
    for (qsizetype at = digits.size() - 3; groups && at > 0; at -= 3)
        digits.insert(at, u',');
    const qsizetype first = std::ranges::find_if(pattern, isPlace) - pattern.begin();
    for (qsizetype at = pattern.size() - 1; at > first; --at) {
        if (isPlace(pattern[at])) {
            pattern.replace(at, 1, digits.right(1));
            digits.chop(1);
        }
    }
    return pattern.left(first) + digits + pattern.mid(first + 1);
}

} // namespace

CellFormat::CellFormat(QString code)
    : m_code(std::move(code))
{
    constexpr int longestCode = 255;
    static const QRegularExpression piece(
        uR"re("([^"]*)"?|\\(.)|\[\$([^\]-]*)[^\]]*\]|(\[[hms]+\])|\[[^\]]*\]|[_*].|(.))re"_s,
        QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match : piece.globalMatch(m_code.left(longestCode))) {
        const QString sign = match.captured(5);
        if (sign == ";"_L1)
            break;
        m_signs += (match.captured(4) + sign).toLower();
        const qsizetype standIn = sign.isEmpty() ? -1 : u"0#?."_s.indexOf(sign);
        if (standIn >= 0)
            m_shown += std::array{neededDigit, optionalDigit, optionalDigit, point}[standIn];
        else if (sign != ","_L1)
            m_shown += match.captured(1) + match.captured(2) + match.captured(3) + sign;
    }

    static const QRegularExpression unshown(uR"(^(general|standard|g/)|@|[0#?](e[+-]|/|,+($|[^0#?,])))"_s);
    static const QRegularExpression digit(uR"((?<!s\.|s\.0|s\.00)[0#?])"_s);
    const auto has = [this](QStringView letters) {
        return std::ranges::any_of(letters, [this](QChar letter) { return m_signs.contains(letter); });
    };
    if (m_signs.contains(unshown) || m_code.contains("[<"_L1) || m_code.contains("[>"_L1))
        m_kind = Kind::General;
    else if (m_signs.contains(digit))
        m_kind = Kind::Digits;
    else if (has(u"["))
        m_kind = m_signs.contains("[h"_L1) ? Kind::Hours : m_signs.contains("[m"_L1) ? Kind::Minutes : Kind::Seconds;
    else if (has(u"dy") || (has(u"m") && !has(u"hs")))
        m_kind = Kind::Date;
    else if (has(u"hs"))
        m_kind = Kind::Time;
}

QString CellFormat::builtInCode(int id)
{
    static const QHash<int, QString> codes{
        {1, u"0"_s},      {2, u"0.00"_s},       {3, u"#,##0"_s},     {4, u"#,##0.00"_s},
        {9, u"0%"_s},     {10, u"0.00%"_s},     {11, u"0.00E+00"_s}, {22, u"yyyy-mm-dd hh:mm"_s},
        {37, u"#,##0"_s}, {38, u"#,##0"_s},     {39, u"#,##0.00"_s}, {40, u"#,##0.00"_s},
        {45, u"mm:ss"_s}, {46, u"[h]:mm:ss"_s}, {47, u"mm:ss.0"_s}};
    // The codes of the other dates and times follow the locale.
    const auto within = [id](int first, int last) { return first <= id && id <= last; };
    if (within(14, 17) || within(27, 31) || id == 36 || within(50, 58))
        return u"yyyy-mm-dd"_s;
    return within(18, 21) || within(32, 35) ? u"hh:mm:ss"_s : codes.value(id);
}

QString CellFormat::show(const QString& stored) const
{
    constexpr double lastDay = 2'958'465; // The end of the year 9999.
    const double number = stored.toDouble();
    if ((m_kind == Kind::Date || m_kind == Kind::Time) && number >= 0 && number <= lastDay)
        return showMoment(number);
    if (m_kind >= Kind::Hours && std::abs(number) <= lastDay)
        return showDuration(number);
    const bool isPercentage = m_kind == Kind::Digits && m_signs.contains(u'%');
    const bool isWhole = std::ranges::all_of(stored, [](QChar digit) { return digit.isDigit(); });
    QString digits = isWhole && !isPercentage ? stored : plainDigits(std::abs(number) * (isPercentage ? 100 : 1));
    if (m_kind == Kind::Digits && !digits.contains(u'e'))
        digits = showDigits(digits);
    return number < 0 ? u'-' + digits : digits;
}

QString CellFormat::showDigits(const QString& digits) const
{
    const auto isPlace = [](QChar sign) { return sign == neededDigit || sign == optionalDigit; };
    const qsizetype end = std::find_if(m_shown.rbegin(), m_shown.rend(), isPlace).base() - m_shown.begin();
    const QString number = m_shown.left(end);
    const QString decimals = digits.section(u'.', 1).leftJustified(number.section(point, 1).count(neededDigit), u'0');
    const QString whole = fillWhole(number.section(point, 0, 0), digits.section(u'.', 0, 0), m_signs.contains(u','));
    const QString shown = whole + (decimals.isEmpty() ? QString() : u'.' + decimals) + m_shown.mid(end);
    return digits == "0"_L1 && !shown.contains(u'0') ? digits : QString(shown).replace(point, u'.').trimmed();
}

QString CellFormat::showMoment(double days) const
{
    const qint64 step = m_signs.contains("s.0"_L1) ? 1 : 1000;
    // The count includes a 29 February 1900, which never was.
    const QDateTime moment =
        dayZero().addDays(days < 60 ? 1 : 0).addMSecs(std::llround(days * msPerDay / double(step)) * step);
    QString time = moment.time().toString(moment.time().msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs);
    if (m_kind == Kind::Time)
        return time;
    return moment.date().toString(Qt::ISODate) + (moment.time() == QTime(0, 0) ? QString() : u' ' + time);
}

QString CellFormat::showDuration(double days) const
{
    const qint64 seconds = std::llround(std::abs(days) * msPerDay / 1000);
    const auto spelled = [](qint64 count, int digits = 2) {
        return QString::number(count).rightJustified(digits, u'0');
    };
    const int leading = m_signs.section(u'[', 1).section(u']', 0, 0).size() > 1 ? 2 : 1;
    QStringList parts{spelled(seconds / (m_kind == Kind::Hours ? 3600 : m_kind == Kind::Minutes ? 60 : 1), leading)};
    if (m_kind == Kind::Hours)
        parts.append(spelled(seconds / 60 % 60));
    if (m_kind != Kind::Seconds && (m_signs.contains(u's') || seconds % 60 != 0))
        parts.append(spelled(seconds % 60));
    return (days < 0 ? u"-"_s : QString()) + parts.join(u':');
}

QString daysOfIsoDate(const QString& date)
{
    QDateTime moment = QDateTime::fromString(date.section(u'T', 0, 0) + u"T00:00:00Z"_s, Qt::ISODate);
    moment =
        moment.addMSecs(QTime::fromString(date.section(u'T', 1).left(12), Qt::ISODateWithMs).msecsSinceStartOfDay());
    const double days = static_cast<double>(dayZero().msecsTo(moment)) / msPerDay;
    return moment.isValid() && days > 60 ? exactNumber(days) : QString();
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
