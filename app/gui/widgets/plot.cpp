#include "app/gui/widgets/plot.h"

#include <cmath>

namespace rulewright::gui {

QPointF Plot::placeOf(QPointF point) const
{
    return {logX ? std::log10(point.x()) : point.x(), logY ? std::log10(point.y()) : point.y()};
}

std::vector<Bar> classesBySize(const Dataset& dataset)
{
    std::vector<Bar> bars;
    for (const int size : dataset.labelSets().labelSizes(dataset.classSizes()))
        bars.push_back({dataset.labelNames()[std::ssize(bars)], static_cast<double>(size)});
    std::ranges::stable_sort(bars, std::greater(), &Bar::value);
    return bars;
}

Series histogramSeries(const Histogram& histogram)
{
    constexpr double gap = 0.04;
    Series series{.kind = Series::Kind::Area};
    for (int bin = 0; bin < std::ssize(histogram.counts); ++bin) {
        const double left = histogram.start + (bin + gap) * histogram.binWidth;
        const double right = histogram.start + (bin + 1 - gap) * histogram.binWidth;
        const double count = histogram.counts[bin];
        series.points << QPointF(left, 0) << QPointF(left, count) << QPointF(right, count) << QPointF(right, 0);
    }
    return series;
}

bool suitsLogAxis(std::span<const double> values)
{
    constexpr double leastSpan = 40.0;
    const Summary summary = summarise({values.begin(), values.end()});
    return summary.minimum > 0 && summary.maximum > leastSpan * summary.minimum;
}

} // namespace rulewright::gui
