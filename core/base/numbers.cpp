#include "core/base/numbers.h"

#include "core/base/tr.h"

#include <QLocale>

#include <cmath>

namespace rulewright {
namespace {

char notationFor(double number)
{
    const double size = std::abs(number);
    return size == 0.0 || (size >= 1e-6 && size < 1e15) ? 'f' : 'e';
}

} // namespace

QString exactNumber(double number)
{
    return QString::number(number, notationFor(number), QLocale::FloatingPointShortest);
}

QString shownNumber(double number, int digits)
{
    if (std::isnan(number))
        return Tr::tr("unknown");
    const bool wholeDigitsSuffice = std::abs(number) >= std::pow(10.0, digits - 1) && notationFor(number) == 'f';
    const double rounded = wholeDigitsSuffice ? std::round(number) : roundedTo(number, digits);
    return QLocale().toString(rounded, notationFor(number), QLocale::FloatingPointShortest);
}

double roundedTo(double number, int significantDigits)
{
    return std::isfinite(number) ? QByteArray::number(number, 'g', significantDigits).toDouble() : number;
}

} // namespace rulewright
