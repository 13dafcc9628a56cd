#include "core/stats/summary.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

std::vector<double> knownOf(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values;
}

double quantile(const std::vector<double>& sorted, double share)
{
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

} // namespace

double Summary::sampleDeviation() const
{
    return count > 1 ? deviation * std::sqrt(count / (count - 1.0)) : unknown;
}

Summary summarise(std::vector<double> values)
{
    values = knownOf(std::move(values));
    if (values.empty())
        return {};
    std::ranges::sort(values);
    const double mean = values.front() == values.back() ? values.front() : meanOf(values);
    double squares = 0.0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {.count = static_cast<int>(values.size()),
            .minimum = values.front(),
            .lowerQuartile = quantile(values, 0.25),
            .median = quantile(values, 0.5),
            .upperQuartile = quantile(values, 0.75),
            .maximum = values.back(),
            .mean = mean,
            .deviation = std::sqrt(squares / static_cast<double>(values.size()))};
}

double meanOf(std::span<const double> values)
{
    double sum = 0.0;
    int count = 0;
    for (const double value : values) {
        if (!std::isnan(value)) {
            sum += value;
            ++count;
        }
    }
    return count == 0 ? unknown : sum / count;
}

double correlation(std::span<const double> first, std::span<const double> second)
{
    std::vector<double> xs;
    std::vector<double> ys;
    for (std::size_t at = 0; at < first.size(); ++at) {
        if (!std::isnan(first[at]) && !std::isnan(second[at])) {
            xs.push_back(first[at]);
            ys.push_back(second[at]);
        }
    }
    const auto varies = [](const std::vector<double>& values) {
        return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
    };
    if (!varies(xs) || !varies(ys))
        return unknown;
    for (std::vector<double>* values : {&xs, &ys})
        std::ranges::for_each(*values, [mean = meanOf(*values)](double& value) { value -= mean; });
    const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    return dot(xs, ys) / std::sqrt(dot(xs, xs) * dot(ys, ys));
}

std::vector<double> correlationsAmong(const std::vector<std::vector<double>>& columns)
{
    std::vector<double> correlations;
    for (const std::vector<double>& first : columns) {
        for (const std::vector<double>& second : columns)
            correlations.push_back(correlation(first, second));
    }
    return correlations;
}

std::vector<double> ranksOf(std::span<const double> values)
{
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    for (const double value : values) {
        const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) + 1) / 2);
    }
    return ranks;
}

Histogram histogramOf(std::span<const double> values, int bins)
{
    const std::vector<double> known = knownOf({values.begin(), values.end()});
    if (known.empty())
        return {};
    const auto [lowest, highest] = std::ranges::minmax(known);
    const bool whole = std::ranges::all_of(known, [](double value) { return value == std::round(value); });
    Histogram histogram;
    histogram.binWidth = highest > lowest ? std::max(roundStep((highest - lowest) / bins), whole ? 1.0 : 0.0) : 1.0;
    histogram.start = std::floor(lowest / histogram.binWidth) * histogram.binWidth;
    const auto binOf = [&](double value) {
        return std::clamp(static_cast<int>((value - histogram.start) / histogram.binWidth), 0, bins + 1);
    };
    histogram.counts.resize(binOf(highest) + 1);
    for (const double value : known)
        ++histogram.counts[binOf(value)];
    return histogram;
}

double roundStep(double step)
{
    const double power = std::pow(10.0, std::floor(std::log10(step)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= step)
            return factor * power;
    }
    return 10 * power;
}

} // namespace rulewright
