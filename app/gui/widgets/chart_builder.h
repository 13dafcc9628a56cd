#pragma once

#include "app/gui/widgets/plot.h"
#include "app/gui/widgets/theme.h"

class QChart;

/// The only code that knows Qt Charts, besides ChartView.
namespace rulewright::gui {

/// Fills an empty chart.
void buildChart(QChart& chart, const Plot& plot, const Theme& theme, const QFont& font);

/// Moves the points and axes of a chart that was built from a plot with the same series.
void updateChart(QChart& chart, const Plot& plot, QSize size, const QFont& font);

[[nodiscard]] bool haveSameSeries(const Plot& first, const Plot& second);

} // namespace rulewright::gui
