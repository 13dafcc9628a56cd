#include "core/table/number_reader.h"

#include "core/base/numbers.h"
#include "core/base/spelling.h"

#include <QRegularExpression>

#include <cmath>

namespace rulewright {

NumberReader::NumberReader(const Sheet& sheet)
    : m_sheet(sheet)
{
}

double NumberReader::number(int row, int column)
{
    const std::optional<StoredNumber> stored = m_sheet.number(row, column);
    const QByteArrayView bytes(stored ? stored->value : m_sheet.cell(row, column));
    bool isNumber = false;
    if (const double plain = bytes.toDouble(&isNumber); isNumber && std::isfinite(plain)) {
        m_sawPoint |= bytes.contains('.');
        return plain;
    }

    static const QStringList missing{{},       u"na"_s,   u"n/a"_s,      u"#n/a"_s,      u"nan"_s, u"null"_s,
                                     u"inf"_s, u"-inf"_s, u"infinity"_s, u"-infinity"_s, u"?"_s,   u"-"_s};
    static const QRegularExpression thousands(u"^-?[1-9]\\d{0,2},\\d{3}$"_s);
    QString text = QString::fromUtf8(bytes).trimmed().replace(u'−', u'-');
    if (missing.contains(text, Qt::CaseInsensitive))
        return unknown;
    if (text.contains(u',')) {
        m_firstComma = m_firstComma.value_or(std::pair(row, column));
        m_sawClearComma |= !thousands.match(text).hasMatch();
    }
    const double value = text.replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        throw error(row, column, Tr::tr("it is not a number. Write numbers plainly, such as 1234.5."));
    return value;
}

std::optional<int> NumberReader::wholeNumber(int row, int column)
{
    const double value = number(row, column);
    if (std::isnan(value))
        return std::nullopt;
    if (value != std::round(value) || std::abs(value) > std::numeric_limits<int>::max())
        throw error(row, column, Tr::tr("it is not a whole number."));
    return static_cast<int>(value);
}

void NumberReader::finish() const
{
    if (m_firstComma && (m_sawPoint || !m_sawClearComma)) {
        throw error(m_firstComma->first, m_firstComma->second,
                    Tr::tr("its comma could mark decimals or thousands. Use one decimal mark throughout, and no "
                           "thousands separator."));
    }
}

Error NumberReader::error(int row, int column, const QString& cause) const
{
    return {m_sheet.path, m_sheet.line(row),
            Tr::tr("the column “%1” holds “%2”: %3")
                .arg(excerpt(m_sheet.header[column]), excerpt(toQString(m_sheet.cell(row, column))), cause)};
}

} // namespace rulewright
