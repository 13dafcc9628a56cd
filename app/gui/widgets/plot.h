#pragma once

#include "core/dataset/dataset.h"
#include "core/stats/summary.h"

#include <QList>
#include <QPointF>
#include <QStringList>

#include <optional>

namespace rulewright::gui {

struct Series {
    enum class Kind { Line, Dashes, Dots, LargeDots, Squares, Area };
    static constexpr int grey = 6;

    Kind kind = Kind::Line;
    QString name; ///< Unnamed series stay out of the legend.
    int colour = 0; ///< For Theme::series().
    QList<QPointF> points; ///< Those with an unknown coordinate are not drawn.
    QStringList pointNames; ///< For tooltips and the exported data.

    [[nodiscard]] bool isScatter() const
    {
        return kind == Kind::Dots || kind == Kind::LargeDots || kind == Kind::Squares;
    }
};

struct Bar {
    QString name;
    double value = 0.0;
};

/// What a chart shows: either series on two number axes, or horizontal bars.
struct Plot {
    QString xTitle;
    QString yTitle;
    bool logX = false;
    bool logY = false;
    std::vector<Series> series;
    std::vector<Bar> bars;
    std::optional<std::pair<double, double>> yRange; ///< Otherwise all points are in view.

    /// Where a point lies on the axes, which may be logarithmic.
    [[nodiscard]] QPointF placeOf(QPointF point) const;
};

/// The largest first.
[[nodiscard]] std::vector<Bar> classesBySize(const Dataset& dataset);
[[nodiscard]] Series histogramSeries(const Histogram& histogram);

/// Whether positive values span so many powers of ten that a logarithmic axis shows them better.
[[nodiscard]] bool suitsLogAxis(std::span<const double> values);

} // namespace rulewright::gui
