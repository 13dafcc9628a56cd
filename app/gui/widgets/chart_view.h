#pragma once

#include "app/gui/widgets/figure.h"
#include "app/gui/widgets/plot.h"

class QChartView;

namespace rulewright::gui {

class ChartView final : public Figure {
    Q_OBJECT
public:
    ChartView(Context& context, const char* name, const QString& title = {});

    [[nodiscard]] const Plot& plot() const { return m_plot; }
    /// Cheap for a plot with the same series as the last, and while the view is hidden.
    void setPlot(Plot plot);
    [[nodiscard]] Grid plotted() const override;

    /// In the coordinates of canvas().
    [[nodiscard]] QPoint positionOf(QPointF point) const;
    [[nodiscard]] QWidget* canvas() const;

signals:
    void pointClicked(int series, int point);

protected:
    void draw(QPainter& painter, const QRect& area, const Theme& theme) const override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ChartView(Context& context, const char* name, QChartView* view);
    void refresh();
    /// The series and place of the nearest named point within reach.
    [[nodiscard]] std::optional<std::pair<int, int>> pointAt(QPoint position) const;

    QChartView* m_view;
    Plot m_plot;
    bool m_needsRebuild = true;
};

} // namespace rulewright::gui
