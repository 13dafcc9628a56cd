#include "app/gui/widgets/chart_builder.h"

#include "core/base/spelling.h"
#include "core/base/tr.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChart>
#include <QFontMetrics>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QSet>

#include <cmath>

namespace rulewright::gui {
namespace {

/// The values that an axis must show. A logarithmic axis is a plain one over logarithms, with its own labels.
struct Extent {
    double lowest = unknown;
    double highest = unknown;
    bool whole = true;

    void include(double value)
    {
        lowest = std::fmin(lowest, value);
        highest = std::fmax(highest, value);
        whole = whole && value == std::round(value);
    }

    /// A dot at zero needs room beyond it, where a bar or a line starts at the edge.
    void pad(double share, bool pastZero)
    {
        if (std::isnan(lowest))
            *this = {0.0, 1.0};
        const double span = highest > lowest ? highest - lowest : std::max(std::abs(highest), 1.0);
        if (lowest != 0.0 || pastZero)
            lowest -= share * span;
        highest += (highest > lowest ? share : 1.0) * span;
    }
};

void setTicks(QCategoryAxis& axis, const Extent& extent, bool logarithmic, int mostTicks)
{
    std::vector<std::pair<QString, double>> ticks;
    const double span = extent.highest - extent.lowest;
    if (logarithmic) {
        const int stride = static_cast<int>(span / mostTicks) + 1;
        const std::vector<double> factors = 3 * span <= mostTicks ? std::vector{1.0, 2.0, 5.0} : std::vector{1.0};
        for (auto power = static_cast<int>(std::floor(extent.lowest)); power <= extent.highest; power += stride) {
            for (const double factor : factors)
                ticks.emplace_back(shownNumber(factor * std::pow(10.0, power)), power + std::log10(factor));
        }
    } else {
        const double step = std::max(roundStep(span / mostTicks), extent.whole ? 1.0 : 0.0);
        const int decimals = std::clamp(static_cast<int>(-std::floor(std::log10(step) + 1e-9)), 0, 12);
        for (int index = 0; index <= mostTicks; ++index) {
            const double value = (std::ceil(extent.lowest / step) + index) * step + 0.0; // Never "-0".
            ticks.emplace_back(QLocale().toString(value, 'f', decimals), value);
        }
    }
    std::erase_if(ticks, [&](const auto& tick) { return tick.second < extent.lowest || tick.second > extent.highest; });

    axis.setRange(extent.lowest, extent.highest);
    QStringList labels;
    for (const auto& tick : ticks)
        labels.append(tick.first);
    if (labels == axis.categoriesLabels())
        return;
    for (const QString& old : axis.categoriesLabels())
        axis.remove(old);
    axis.setStartValue(std::numeric_limits<float>::lowest());
    for (const auto& [text, value] : ticks)
        axis.append(text, value);
}

void addAxis(QChart& chart, QAbstractAxis* axis, Qt::Alignment side, const QString& title, const Theme& theme,
             const QFont& font)
{
    axis->setTitleText(title.toHtmlEscaped()); // Qt Charts takes every text for HTML.
    axis->setTitleFont(font);
    axis->setTitleBrush(theme.muted());
    axis->setLabelsFont(font);
    axis->setLabelsColor(theme.muted());
    axis->setTruncateLabels(false);
    axis->setGridLineColor(theme.grid());
    axis->setLinePenColor(theme.grid());
    chart.addAxis(axis, side);
}

QCategoryAxis* numberAxis()
{
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    return axis;
}

QAbstractSeries* makeSeries(const Series& series, const Theme& theme)
{
    QColor colour = theme.series(series.colour);
    if (series.kind == Series::Kind::Area) {
        auto* area = new QAreaSeries;
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
        area->setBrush(colour);
        area->setPen(QPen(Qt::transparent));
        return area;
    }
    if (series.isScatter()) {
        auto* dots = new QScatterSeries;
        dots->setMarkerSize(series.kind == Series::Kind::LargeDots ? 14 : 10);
        if (series.kind == Series::Kind::Squares)
            dots->setMarkerShape(QScatterSeries::MarkerShapeRectangle);
        dots->setBrush(colour);
        dots->setPen(QPen(theme.background, 1));
        return dots;
    }
    auto* line = new QLineSeries;
    const bool solid = series.kind == Series::Kind::Line;
    line->setPen(QPen(colour, solid ? 2.0 : 1.5, solid ? Qt::SolidLine : Qt::DashLine));
    return line;
}

QAbstractSeries* makeBars(const Plot& plot, QBarCategoryAxis& names, const Theme& theme)
{
    constexpr int longestName = 20;
    auto* values = new QBarSet({});
    for (const Bar& bar : std::vector(plot.bars.rbegin(), plot.bars.rend())) { // The axis runs upwards.
        QString name = excerpt(bar.name, longestName).toHtmlEscaped();
        while (name.isEmpty() || names.categories().contains(name))
            name += QChar(0x200b); // The axis drops a name that it has already.
        names.append(name);
        values->append(bar.value);
    }
    values->setColor(theme.series(0));
    values->setBorderColor(Qt::transparent);
    auto* bars = new QHorizontalBarSeries;
    bars->setBarWidth(0.7);
    bars->append(values);
    return bars;
}

/// Each dot is a graphics item, so thousands of them are cut down to those that can be told apart.
void thinOut(QList<QPointF>& points, const Extent& x, const Extent& y)
{
    constexpr int fewDots = 400;
    constexpr double cells = 30;
    if (points.size() <= fewDots)
        return;
    QSet<std::pair<int, int>> taken;
    points.removeIf([&](QPointF point) {
        const qsizetype before = taken.size();
        taken.insert({static_cast<int>(cells * (point.x() - x.lowest) / (x.highest - x.lowest)),
                      static_cast<int>(cells * (point.y() - y.lowest) / (y.highest - y.lowest))});
        return taken.size() == before;
    });
}

void setPoints(QAbstractSeries* series, const QList<QPointF>& points)
{
    if (auto* area = qobject_cast<QAreaSeries*>(series)) {
        area->upperSeries()->replace(points);
        area->lowerSeries()->replace(points.isEmpty() ? points : QList{points.front(), points.back()});
    } else if (auto* plain = qobject_cast<QXYSeries*>(series); plain->points() != points) {
        plain->replace(points);
    }
}

} // namespace

void buildChart(QChart& chart, const Plot& plot, const Theme& theme, const QFont& font)
{
    chart.setBackgroundVisible(false);
    chart.setMargins({0, 4, 16, 0});
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    addAxis(chart, numberAxis(), Qt::AlignBottom, plot.xTitle, theme, font);
    if (plot.bars.empty()) {
        // The title is turned, and an arrow in it must still point up or down.
        addAxis(chart, numberAxis(), Qt::AlignLeft, QString(plot.yTitle).replace(u'↓', u'←').replace(u'↑', u'→'), theme,
                font);
    } else {
        auto* names = new QBarCategoryAxis;
        chart.addSeries(makeBars(plot, *names, theme));
        addAxis(chart, names, Qt::AlignLeft, plot.yTitle, theme, font);
        names->setGridLineVisible(false);
    }

    for (const Series& series : plot.series) {
        QAbstractSeries* made = makeSeries(series, theme);
        made->setName(series.name.toHtmlEscaped());
        chart.addSeries(made);
        chart.legend()->markers(made).front()->setVisible(!series.name.isEmpty());
    }
    for (QAbstractSeries* series : chart.series()) {
        for (QAbstractAxis* axis : chart.axes())
            series->attachAxis(axis);
    }
    QLegend& legend = *chart.legend();
    legend.setVisible(std::ranges::any_of(plot.series, [](const Series& series) { return !series.name.isEmpty(); }));
    legend.setAlignment(Qt::AlignRight);
    legend.setMarkerShape(QLegend::MarkerShapeFromSeries);
    legend.setLabelColor(theme.text);
    legend.setFont(font);
}

void updateChart(QChart& chart, const Plot& plot, QSize size, const QFont& font)
{
    Extent x;
    Extent y;
    std::vector<QList<QPointF>> placed;
    bool hasDots = false;
    for (const Series& series : plot.series) {
        hasDots |= series.isScatter();
        placed.emplace_back();
        for (const QPointF point : series.points) {
            if (const QPointF place = plot.placeOf(point); std::isfinite(place.x()) && std::isfinite(place.y())) {
                placed.back().append(place);
                x.include(place.x());
                y.include(place.y());
            }
        }
    }
    for (const Bar& bar : plot.bars) {
        x.include(0.0);
        x.include(bar.value);
    }
    if (plot.yRange)
        y = {plot.yRange->first, plot.yRange->second, false};
    x.pad(hasDots ? 0.05 : 0.01, hasDots);
    y.pad(0.05, hasDots);

    const int em = QFontMetrics(font).height();
    const auto axisOf = [&](Qt::Orientation side) { return qobject_cast<QCategoryAxis*>(chart.axes(side).front()); };
    setTicks(*axisOf(Qt::Horizontal), x, plot.logX, std::clamp(size.width() / (5 * em), 3, 12));
    if (!plot.bars.empty()) {
        // Qt Charts drops the names that would touch, so in a low chart they get smaller type.
        const double rowHeight = (size.height() - 5.5 * em) / static_cast<double>(plot.bars.size());
        QFont fitting = font;
        fitting.setPointSizeF(font.pointSizeF() * std::clamp((rowHeight - 3) / em, 0.6, 1.0));
        return chart.axes(Qt::Vertical).front()->setLabelsFont(fitting);
    }
    setTicks(*axisOf(Qt::Vertical), y, plot.logY, std::clamp(size.height() / (5 * em / 2), 3, 10));
    for (int index = 0; index < std::ssize(placed); ++index) {
        if (plot.series[index].isScatter())
            thinOut(placed[index], x, y);
        setPoints(chart.series()[index], placed[index]);
    }
}

bool haveSameSeries(const Plot& first, const Plot& second)
{
    const auto look = [](const Series& series) { return std::tie(series.kind, series.name, series.colour); };
    return first.bars.empty() && second.bars.empty() && first.xTitle == second.xTitle && first.yTitle == second.yTitle
        && std::ranges::equal(first.series, second.series, {}, look, look);
}

} // namespace rulewright::gui
