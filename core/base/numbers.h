#pragma once

#include <QString>

#include <limits>
#include <vector>

namespace rulewright {

/// A meta-feature or score that is not known. No comparison with it holds.
constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

/// For files: the shortest text that reads back as the same number, whatever the locale.
[[nodiscard]] QString exactNumber(double number);

/// For people: in their locale, with all whole digits and at least `digits` significant ones.
[[nodiscard]] QString shownNumber(double number, int digits = 4);

/// With that many decimals, or a dash if it is unknown.
[[nodiscard]] QString shownFixed(double number, int decimals);
[[nodiscard]] QString shownBytes(double bytes);
/// An estimate, rounded as people would say it, such as "40 s" or "2.5 h".
[[nodiscard]] QString shownDuration(double seconds);

[[nodiscard]] double roundedTo(double number, int significantDigits);
/// To a multiple of 10 to the power of `place`.
[[nodiscard]] double roundedAt(double number, int place);

/// The roundest number near the middle of each gap between sorted values, or their one value if there is no gap.
[[nodiscard]] std::vector<double> thresholdsBetween(const std::vector<double>& sorted);

} // namespace rulewright
