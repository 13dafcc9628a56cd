#include "core/stats/axis.h"

#include "core/stats/summary.h"

#include <algorithm>
#include <cmath>

namespace rulewright {

Axis::Axis(std::span<const double> values)
{
    std::vector<double> sorted;
    std::ranges::copy_if(values, std::back_inserter(sorted), [](double value) { return std::isfinite(value); });
    if (sorted.empty())
        return;
    std::ranges::sort(sorted);
    const std::size_t trimmed = sorted.size() < 10 ? 0 : sorted.size() / 50 + 1;
    const double low = sorted[trimmed];
    const double middle = sorted[sorted.size() / 2];
    const double high = sorted[sorted.size() - 1 - trimmed];
    constexpr double skew = 5.0;
    if (high - middle > skew * (middle - low) && high > skew * low && high > 0) {
        const auto positive = std::ranges::upper_bound(sorted, 0.0);
        m_unit = positive[(sorted.end() - positive) / 20];
    }
    const double reach = high > low ? (bent(high) - bent(low)) / 3 : std::numeric_limits<double>::infinity();
    m_from = std::max(bent(sorted.front()), bent(low) - reach);
    m_to = std::min(bent(sorted.back()), bent(high) + reach);
    const double margin = m_to > m_from ? 0.03 * (m_to - m_from) : std::max(std::abs(m_to), 1.0);
    m_from -= margin;
    m_to += margin;
}

double Axis::bent(double value) const
{
    return m_unit > 0 ? std::asinh(value / m_unit) : value;
}

double Axis::valueAt(double share) const
{
    const double place = std::lerp(m_from, m_to, share);
    return m_unit > 0 ? m_unit * std::sinh(place) : place;
}

double Axis::roundValueAt(double share) const
{
    constexpr double finest = 0.02;
    return roundedAt(valueAt(share),
                     static_cast<int>(std::floor(std::log10(valueAt(share + finest) - valueAt(share)))));
}

std::vector<double> Axis::ticks(int count) const
{
    std::vector<double> ticks;
    const double step = roundStep((m_to - m_from) / count);
    for (int index = 0; index <= count; ++index) {
        const double tick =
            m_unit > 0 ? roundedTo(valueAt((index + 0.5) / count), 1) : (std::ceil(m_from / step) + index) * step + 0.0;
        if (shareOf(tick) >= 0 && shareOf(tick) <= 1 && (ticks.empty() || tick > ticks.back()))
            ticks.push_back(tick);
    }
    return ticks;
}

std::vector<int> Axis::counts(std::span<const double> values, int bins) const
{
    std::vector<double> edges(bins - 1);
    std::ranges::generate(edges, [&, edge = 0.0]() mutable { return roundValueAt(++edge / bins); });
    std::vector<int> counts(bins);
    for (const double value : values) {
        if (!std::isnan(value))
            ++counts[std::ranges::upper_bound(edges, value) - edges.begin()];
    }
    return counts;
}

} // namespace rulewright
