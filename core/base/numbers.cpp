#include "core/base/numbers.h"

#include "core/base/tr.h"

#include <QLocale>

#include <cmath>
#include <numeric>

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

QString shownFixed(double number, int decimals)
{
    return std::isnan(number) ? u"–"_s : QLocale().toString(number, 'f', decimals);
}

QString shownBytes(double bytes)
{
    return QLocale().formattedDataSize(std::llround(bytes), bytes < 1e9 ? 0 : 1, QLocale::DataSizeSIFormat);
}

QString shownDuration(double seconds)
{
    const auto rounded = [](double number) {
        return shownNumber(std::max(1.0, number < 15 ? std::round(number) : 5 * std::round(number / 5)));
    };
    if (seconds < 90)
        return Tr::tr("%1 s").arg(rounded(seconds));
    return seconds < 90 * 60 ? Tr::tr("%1 min").arg(rounded(seconds / 60))
                             : Tr::tr("%1 h").arg(shownNumber(seconds / 3600, 2));
}

double roundedAt(double number, int place)
{
    constexpr int exactPowers = 22;
    if (std::abs(place) > exactPowers)
        return number;
    const double power = std::pow(10.0, std::abs(place));
    return (place < 0 ? std::round(number * power) / power : std::round(number / power) * power) + 0.0; // Never −0.
}

std::vector<double> thresholdsBetween(const std::vector<double>& sorted)
{
    std::vector<double> thresholds;
    for (std::size_t index = 1; index < sorted.size(); ++index) {
        const double quarter = sorted[index] / 4 - sorted[index - 1] / 4;
        if (quarter == 0.0)
            continue;
        const double middle = std::midpoint(sorted[index - 1], sorted[index]);
        int place = static_cast<int>(std::floor(std::log10(quarter))) + 2;
        while (std::abs(roundedAt(middle, place) - middle) > quarter)
            --place;
        thresholds.push_back(roundedAt(middle, place));
    }
    return thresholds.empty() && !sorted.empty() ? std::vector{sorted.front()} : thresholds;
}

double roundedTo(double number, int significantDigits)
{
    return std::isfinite(number) ? QByteArray::number(number, 'g', significantDigits).toDouble() : number;
}

} // namespace rulewright
