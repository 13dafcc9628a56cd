#include "app/gui/solve/stage.h"

#include "core/base/spelling.h"

#include <QPainter>

#include <cmath>

namespace rulewright::gui {
namespace {

QString inFileUnits(double number, int scale)
{
    return shownNumber(number / scale, 7);
}

class StagePainter {
public:
    StagePainter(QPainter& painter, const Theme& theme, const Stage::Moment& moment)
        : m_painter(painter)
        , m_theme(theme)
        , m_instance(moment.set->instances[moment.instance])
        , m_steps(std::span(moment.trace->steps).first(moment.steps))
        , m_proposals(moment.trace->proposals)
        , m_line(painter.fontMetrics().height())
    {
        if (moment.steps < moment.trace->stepCount())
            m_proposals = {};
    }

    void drawBins(const QRectF& area, int places)
    {
        constexpr double tallness = 3.0;
        const int rows = std::max(1, static_cast<int>(std::sqrt(places * area.height() / (tallness * area.width()))));
        const int columns = (places + rows - 1) / rows;
        const QSizeF cell(std::min(area.width() / columns, 4 * m_line), area.height() / rows);
        const double headroom = std::min(m_proposals.empty() ? 4.0 : m_line, cell.height() * 0.15);
        const auto binAt = [&](int bin) {
            const int row = bin / columns;
            return QRectF(area.left() + bin % columns * cell.width(), area.top() + row * cell.height() + headroom,
                          cell.width() * 0.86, cell.height() - headroom);
        };
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        std::vector<int> loads(places);
        QRectF last;
        for (const Step& step : m_steps) {
            const auto [item, bin] = step.placement;
            const QRectF box = binAt(bin);
            if (loads[bin] == 0)
                m_painter.fillRect(box, m_theme.grid());
            loads[bin] += m_instance.sizes[item];
            const double unit = box.height() / m_instance.capacity;
            last = {box.left(), box.bottom() - loads[bin] * unit, box.width(), m_instance.sizes[item] * unit};
            drawItem(last, step.heuristic, item);
        }
        outline(last);
        for (int heuristic = 0; const Placement& proposal : m_proposals) {
            const QRectF box = binAt(proposal.place);
            const auto earlier = std::ranges::count(m_proposals.first(heuristic), proposal);
            const double width = box.width() / static_cast<double>(std::ranges::count(m_proposals, proposal));
            if (loads[proposal.place] == 0 && earlier == 0)
                m_painter.fillRect(box, m_theme.tint(m_theme.text, 0.04));
            m_painter.fillRect(QRectF(box.left() + static_cast<double>(earlier) * width, box.top() - headroom * 0.8,
                                      width, headroom * 0.6),
                               m_theme.series(heuristic++));
        }
    }

    void drawKnapsack(const QRectF& area)
    {
        const QRectF sack(area.left(), area.top(), area.width(), 2 * m_line);
        m_painter.fillRect(sack, m_theme.grid());
        std::vector<std::optional<int>> takers(m_instance.sizes.size());
        int load = 0;
        QRectF last;
        for (const Step& step : m_steps) {
            const int item = step.placement.item;
            const double unit = sack.width() / m_instance.capacity;
            last = {sack.left() + load * unit, sack.top(), m_instance.sizes[item] * unit, sack.height()};
            drawItem(last, step.heuristic, item);
            load += m_instance.sizes[item];
            takers[item] = step.heuristic;
        }
        outline(last);
        drawItemMap(area.adjusted(1.4 * m_line, 2.8 * m_line, -m_line, -1.3 * m_line), takers,
                    m_instance.capacity - load);
    }

private:
    /// By weight and value. Those to the right of the room that is left fit no more.
    void drawItemMap(const QRectF& area, const std::vector<std::optional<int>>& takers, int room)
    {
        const double heaviest = std::ranges::max(m_instance.sizes);
        const double dearest = std::max(std::ranges::max(m_instance.values), 1);
        const auto xOf = [&](double size) { return area.left() + std::min(size / heaviest, 1.0) * area.width(); };
        const auto placeOf = [&](int item) {
            return QPointF(xOf(m_instance.sizes[item]),
                           area.bottom() - m_instance.values[item] / dearest * area.height());
        };
        m_painter.fillRect(QRectF(area.topLeft(), QPointF(xOf(room), area.bottom())), m_theme.tint(m_theme.text, 0.05));
        m_painter.setPen(m_theme.muted());
        m_painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));
        m_painter.drawText(
            QRectF(area.bottomLeft(), QSizeF(area.width(), 1.3 * m_line)), Qt::AlignCenter,
            Stage::tr("Weight, to %1. Room: %2")
                .arg(inFileUnits(heaviest, m_instance.sizeScale), inFileUnits(room, m_instance.sizeScale)));
        m_painter.save();
        m_painter.translate(area.bottomLeft());
        m_painter.rotate(-90);
        m_painter.drawText(QRectF(-m_line, -1.3 * m_line, area.height() + 2 * m_line, m_line), Qt::AlignCenter,
                           Stage::tr("Value, to %1").arg(inFileUnits(dearest, m_instance.valueScale)));
        m_painter.restore();

        const double radius = m_line * (takers.size() > 50 ? 0.2 : 0.3);
        for (int item = 0; item < m_instance.itemCount(); ++item) {
            m_painter.setPen(takers[item] ? QPen(Qt::NoPen) : QPen(m_theme.muted()));
            m_painter.setBrush(takers[item] ? QBrush(m_theme.series(*takers[item])) : QBrush());
            m_painter.drawEllipse(placeOf(item), radius, radius);
        }
        m_painter.setBrush(Qt::NoBrush);
        for (int heuristic = 0; const Placement& proposal : m_proposals) {
            const double ring =
                radius + 3 * static_cast<double>(1 + std::ranges::count(m_proposals.first(heuristic), proposal));
            m_painter.setPen(QPen(m_theme.series(heuristic++), 2));
            m_painter.drawEllipse(placeOf(proposal.item), ring, ring);
        }
    }

    void drawItem(const QRectF& box, int heuristic, int item)
    {
        constexpr double roomyEnough = 4.0;
        m_painter.fillRect(box, m_theme.series(heuristic));
        if (std::min(box.width(), box.height()) < roomyEnough)
            return;
        m_painter.setPen(m_theme.background);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(box);
        if (box.height() < 0.8 * m_line)
            return;
        const QString size = inFileUnits(m_instance.sizes[item], m_instance.sizeScale);
        m_painter.setPen(qGray(m_theme.series(heuristic).rgb()) < 125 ? Qt::white : Qt::black);
        if (m_painter.fontMetrics().horizontalAdvance(size) < box.width())
            m_painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, size);
    }

    void outline(const QRectF& box)
    {
        m_painter.setPen(QPen(m_theme.text, 2));
        m_painter.setBrush(Qt::NoBrush);
        if (!box.isNull())
            m_painter.drawRect(box);
    }

    QPainter& m_painter;
    const Theme& m_theme;
    const Instance& m_instance;
    const std::span<const Step> m_steps;
    std::span<const Placement> m_proposals;
    const double m_line;
};

} // namespace

Stage::Stage(Context& context, const char* name)
    : Figure(context, name)
{
    clear();
}

void Stage::clear()
{
    m_moment = {};
    setTitle(tr("The solution"));
    update();
}

void Stage::setMoment(const QString& solver, Moment moment)
{
    m_moment = std::move(moment);
    setTitle(tr("%1. %2: %3")
                 .arg(solver, m_moment.set->domain->objective,
                      shownNumber(m_moment.trace->objectiveAfter(m_moment.steps), 7)));
    update();
}

Grid Stage::plotted() const
{
    const auto cell = [moment = m_moment](int row, int column) {
        const Step& step = moment.trace->steps[row];
        const Instance& instance = moment.set->instances[moment.instance];
        return std::array{
            GridCell::count(step.placement.item + 1),
            GridCell::rounded(static_cast<double>(instance.sizes[step.placement.item]) / instance.sizeScale),
            GridCell::count(step.placement.place + (instance.values.empty() ? 1 : 0)),
            GridCell{moment.set->domain->heuristics[step.heuristic].id},
            step.rule == Step::byHand ? GridCell() : GridCell::count(step.rule + 1)}[column];
    };
    return {{{tr("Item")}, {tr("Size")}, {tr("Place")}, {tr("Heuristic")}, {tr("Rule")}}, m_moment.steps, cell};
}

void Stage::draw(QPainter& painter, const QRect& area, const Theme& theme) const
{
    if (!m_moment.trace)
        return;
    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    StagePainter stage(painter, theme, m_moment);
    const QRectF inside = QRectF(area).adjusted(2, 2, -4, -4);
    if (m_moment.set->instances[m_moment.instance].values.empty())
        stage.drawBins(inside, m_moment.places);
    else
        stage.drawKnapsack(inside);
}

} // namespace rulewright::gui
