#include "app/gui/widgets/chart_view.h"

#include "app/gui/widgets/chart_builder.h"
#include "app/gui/widgets/parts.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QToolTip>

namespace rulewright::gui {

ChartView::ChartView(Context& context, const char* name, const QString& title)
    : ChartView(context, name, new QChartView)
{
    setTitle(title);
}

ChartView::ChartView(Context& context, const char* name, QChartView* view)
    : Figure(context, name, view)
    , m_view(view)
{
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setBackgroundRole(QPalette::Base);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    canvas()->installEventFilter(this);
}

void ChartView::setPlot(Plot plot)
{
    m_needsRebuild = m_needsRebuild || !haveSameSeries(plot, m_plot);
    m_plot = std::move(plot);
    refresh();
}

Grid ChartView::plotted() const
{
    std::vector<std::vector<GridCell>> rows;
    for (const Bar& bar : m_plot.bars)
        rows.push_back({{bar.name}, GridCell::rounded(bar.value)});
    if (!rows.empty())
        return Grid::of({{m_plot.yTitle}, {m_plot.xTitle}}, std::move(rows));
    for (const Series& series : m_plot.series) {
        for (int index = 0; index < series.points.size(); ++index) {
            rows.push_back({{series.name},
                            {series.pointNames.value(index)},
                            GridCell::rounded(series.points[index].x()),
                            GridCell::rounded(series.points[index].y())});
        }
    }
    return Grid::of({{tr("Series")}, {tr("Name")}, {m_plot.xTitle}, {m_plot.yTitle}}, std::move(rows));
}

QPoint ChartView::positionOf(QPointF point) const
{
    QChart* chart = m_view->chart();
    return m_view->mapFromScene(chart->mapToScene(chart->mapToPosition(m_plot.placeOf(point))));
}

QWidget* ChartView::canvas() const
{
    return m_view->viewport();
}

void ChartView::draw(QPainter& painter, const QRect& area, const Theme& theme) const
{
    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    buildChart(*chart, m_plot, theme, font());
    updateChart(*chart, m_plot, area.size(), font());
    chart->setMargins({8, 12, 20, 8});
    chart->setGeometry(area);
    chart->layout()->activate();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    scene.render(&painter, area, area);
}

bool ChartView::event(QEvent* event)
{
    const bool restyled = event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange;
    m_needsRebuild = m_needsRebuild || restyled;
    const bool handled = Figure::event(event);
    if (restyled || event->type() == QEvent::Show || event->type() == QEvent::Resize)
        refresh();
    return handled;
}

bool ChartView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        if (const auto found = pointAt(static_cast<QMouseEvent*>(event)->position().toPoint()))
            emit pointClicked(found->first, found->second);
    } else if (event->type() == QEvent::ToolTip) {
        const auto* request = static_cast<QHelpEvent*>(event);
        QString text;
        if (const auto found = pointAt(request->pos())) {
            const Series& series = m_plot.series[found->first];
            const QPointF point = series.points[found->second];
            text = tr("%1\n%2: %3\n%4: %5")
                       .arg(series.pointNames[found->second], m_plot.xTitle, shownNumber(point.x()), m_plot.yTitle,
                            shownNumber(point.y()));
        }
        QToolTip::showText(request->globalPos(), plainToolTip(text), this);
        return true;
    }
    return Figure::eventFilter(watched, event);
}

void ChartView::refresh()
{
    if (!isVisible())
        return;
    if (std::exchange(m_needsRebuild, false)) {
        const std::unique_ptr<QChart> old(m_view->chart());
        auto* chart = new QChart;
        buildChart(*chart, m_plot, Theme(palette()), font());
        m_view->setChart(chart);
    }
    updateChart(*m_view->chart(), m_plot, size(), font());
}

std::optional<std::pair<int, int>> ChartView::pointAt(QPoint position) const
{
    std::optional<std::pair<int, int>> nearest;
    int reach = fontMetrics().height();
    for (int index = 0; index < std::ssize(m_plot.series); ++index) {
        const Series& series = m_plot.series[index];
        for (int point = 0; point < series.pointNames.size(); ++point) {
            const QPointF place = m_plot.placeOf(series.points[point]);
            if (!std::isfinite(place.x() + place.y()))
                continue;
            if (const int distance = (positionOf(series.points[point]) - position).manhattanLength();
                distance <= reach) {
                nearest = {index, point};
                reach = distance;
            }
        }
    }
    return nearest;
}

} // namespace rulewright::gui
