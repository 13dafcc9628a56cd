#pragma once

#include "core/base/numbers.h"

#include <span>
#include <vector>

namespace rulewright {

/// Of the values that are known. Everything but the count is unknown if there are none.
struct Summary {
    int count = 0;
    double minimum = unknown;
    double lowerQuartile = unknown;
    double median = unknown;
    double upperQuartile = unknown;
    double maximum = unknown;
    double mean = unknown;
    double deviation = unknown; ///< Of the population, not of a sample.

    [[nodiscard]] double sampleDeviation() const;
};

/// Quantiles interpolate linearly, as NumPy's do.
[[nodiscard]] Summary summarise(std::vector<double> values);

/// The mean of the values that are known.
[[nodiscard]] double meanOf(std::span<const double> values);

/// Pearson's, over the pairs in which both are known. Unknown if either side is constant.
[[nodiscard]] double correlation(std::span<const double> first, std::span<const double> second);

/// Of each column with each, row after row.
[[nodiscard]] std::vector<double> correlationsAmong(const std::vector<std::vector<double>>& columns);

/// From 1 for the smallest value. Equal values share the mean of their ranks.
[[nodiscard]] std::vector<double> ranksOf(std::span<const double> values);

struct Histogram {
    double start = 0.0;
    double binWidth = 1.0;
    std::vector<int> counts;
};

/// At most about `bins` bins of a round width. Whole numbers get whole bins.
[[nodiscard]] Histogram histogramOf(std::span<const double> values, int bins);

/// The smallest of 1, 2, 5, 10, 20 … and their tenths that is at least `step`.
[[nodiscard]] double roundStep(double step);

} // namespace rulewright
