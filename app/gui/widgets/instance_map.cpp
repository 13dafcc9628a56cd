#include "app/gui/widgets/instance_map.h"

#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace rulewright::gui {
namespace {

QPointF onPlane(QPointF share, const QRectF& plane)
{
    return {plane.left() + share.x() * plane.width(), plane.bottom() - share.y() * plane.height()};
}

bool isKnown(QPointF point)
{
    return !std::isnan(point.x() + point.y());
}

} // namespace

InstanceMap::InstanceMap(Context& context, const char* name, const QString& title)
    : Figure(context, name)
{
    setTitle(title);
}

void InstanceMap::setContent(Content content)
{
    const auto isSame = [](double one, double other) { return one == other || (std::isnan(one) && std::isnan(other)); };
    for (const int side : {0, 1}) {
        if (!std::ranges::equal(content.values[side], m_content.values[side], isSame)) {
            m_axes[side] = Axis(content.values[side]);
            m_drawn.reset();
        }
    }
    m_content = std::move(content);
    m_points.clear();
    for (int row = 0; row < m_content.names.size(); ++row) {
        const auto shareOn = [&](int side) {
            return std::clamp(m_axes[side].shareOf(m_content.values[side][row]), 0.0, 1.0);
        };
        m_points.emplace_back(shareOn(0), shareOn(1));
    }
    m_isSelected.resize(m_points.size());
    m_footprints = m_content.showsFootprints ? footprints(m_points, m_content.marks) : std::vector<int>();
    update();
}

void InstanceMap::setSelection(const std::vector<int>& rows)
{
    m_isSelected.assign(m_points.size(), false);
    for (const int row : rows) {
        if (row < std::ssize(m_points))
            m_isSelected[row] = true;
    }
    update();
}

Grid InstanceMap::plotted() const
{
    const auto cell = [content = m_content](int row, int column) {
        return std::array{GridCell{content.names[row]}, GridCell::rounded(content.values[0][row]),
                          GridCell::rounded(content.values[1][row]),
                          GridCell{content.legend.value(content.marks[row])}}[column];
    };
    return {{{tr("Name")}, {m_content.titles[0]}, {m_content.titles[1]}, {title()}},
            static_cast<int>(m_points.size()),
            cell};
}

QPoint InstanceMap::positionOf(int row) const
{
    return onPlane(m_points[row], plane()).toPoint();
}

QColor InstanceMap::colourOf(int mark, const Theme& theme) const
{
    constexpr int grey = 6;
    if (mark < 0)
        return theme.tint(theme.text, 0.25);
    if (m_content.isGraded)
        return theme.series(mark == 0 ? 0 : mark + 1 == m_content.legend.size() ? 4 : 1);
    return theme.series(std::min(mark, grey));
}

QRectF InstanceMap::drawLegend(QPainter* painter, const QRect& area, const Theme& theme) const
{
    constexpr int longestName = 26;
    constexpr int mostEntries = 12;
    const double line = fontMetrics().height();
    QPointF at = area.topLeft();
    for (int mark = m_content.unmarked.isEmpty() ? 0 : -1;
         mark < std::min<qsizetype>(m_content.legend.size(), mostEntries); ++mark) {
        const QString name = excerpt(m_content.legend.value(mark, m_content.unmarked), longestName);
        const double width = fontMetrics().horizontalAdvance(name) + 1.5 * line;
        if (mark > 0 && at.x() + width > area.right())
            at = {static_cast<double>(area.left()), at.y() + line};
        if (painter != nullptr) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(colourOf(mark, theme));
            painter->drawEllipse(at + QPointF(0.4, 0.5) * line, 0.3 * line, 0.3 * line);
            painter->setPen(theme.text);
            painter->drawText(QRectF(at + QPointF(0.9 * line, 0), QSizeF(width, line)), name);
        }
        at.rx() += width;
    }
    return {QPointF(area.left() + 4.2 * line, at.y() + 1.5 * line),
            QPointF(area.right() - line, area.bottom() - 2.4 * line)};
}

QRectF InstanceMap::plane() const
{
    return drawLegend(nullptr, drawingArea(), Theme(palette()));
}

QRectF InstanceMap::rectangleOf(const Region& region, const QRectF& plane) const
{
    const auto cornerOf = [&](const std::array<double, 2>& values) {
        return onPlane(
            {std::clamp(m_axes[0].shareOf(values[0]), 0.0, 1.0), std::clamp(m_axes[1].shareOf(values[1]), 0.0, 1.0)},
            plane);
    };
    const bool isEmpty = region.from[0] >= region.to[0] || region.from[1] >= region.to[1];
    return isEmpty ? QRectF() : QRectF(cornerOf(region.from), cornerOf(region.to)).normalized();
}

void InstanceMap::drawGround(QPainter& painter, const QRectF& plane, const Theme& theme) const
{
    constexpr double tint = 0.16;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int cell = 0; cell < std::ssize(m_footprints); ++cell) {
        const std::div_t place = std::div(cell, footprintCells);
        const QPointF corner = QPointF(place.rem, place.quot + 1) / footprintCells;
        if (m_footprints[cell] >= 0)
            painter.fillRect(QRectF(onPlane(corner, plane), plane.size() / footprintCells + QSizeF(0.5, 0.5)),
                             theme.tint(colourOf(m_footprints[cell], theme), tint));
    }
    painter.setBrush(Qt::NoBrush);
    for (auto place = std::ssize(m_content.regions); place-- > 0;) {
        const auto& [region, mark] = m_content.regions[place];
        painter.setPen(QPen(colourOf(mark, theme), 1.5, Qt::DashLine));
        if (region.isWhole)
            painter.fillRect(rectangleOf(region, plane), theme.tint(colourOf(mark, theme), tint));
        else if (rectangleOf(region, plane) != plane)
            painter.drawRect(rectangleOf(region, plane));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void InstanceMap::drawAxes(QPainter& painter, const QRectF& plane, const Theme& theme) const
{
    const double line = fontMetrics().height();
    const auto write = [&](QPointF centre, double width, const QString& text,
                           Qt::Alignment alignment = Qt::AlignCenter) {
        painter.drawText(QRectF(centre - QPointF(width, line) / 2, QSizeF(width, line)), static_cast<int>(alignment),
                         fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(width)));
    };
    const auto shortly = [](double tick) {
        return std::abs(tick) < 1e5 ? shownNumber(tick, 3) : QLocale().toString(tick, 'g', 2);
    };
    painter.setBrush(Qt::NoBrush);
    painter.setPen(theme.grid());
    painter.drawRect(plane);
    painter.setPen(theme.muted());
    for (const double tick : m_axes[0].ticks(std::max(static_cast<int>(plane.width() / (5 * line)), 3)))
        write(onPlane({m_axes[0].shareOf(tick), 0}, plane) + QPointF(0, 0.7 * line), 5 * line, shortly(tick));
    for (const double tick : m_axes[1].ticks(std::max(static_cast<int>(plane.height() / (3 * line)), 3)))
        write(onPlane({0, m_axes[1].shareOf(tick)}, plane) - QPointF(1.9 * line, 0), 3.2 * line, shortly(tick),
              Qt::AlignRight);
    write({plane.center().x(), plane.bottom() + 1.8 * line}, plane.width(), m_content.titles[0]);
    painter.save();
    painter.translate(plane.left() - 3.8 * line, plane.center().y());
    painter.rotate(-90);
    write({}, plane.height() + 2 * line, m_content.titles[1]);
    painter.restore();
}

void InstanceMap::draw(QPainter& painter, const QRect& area, const Theme& theme) const
{
    constexpr std::size_t mostDots = 4000;
    if (m_points.empty())
        return;
    const QRectF inside = drawLegend(&painter, area, theme);
    drawGround(painter, inside, theme);
    drawAxes(painter, inside, theme);
    const double radius = fontMetrics().height() * (m_points.size() > 400 ? 0.16 : 0.24);
    for (const bool selectedOnes : {false, true}) {
        painter.setPen(selectedOnes ? QPen(theme.text, 1.5) : QPen(Qt::NoPen));
        for (std::size_t row = 0; row < m_points.size(); row += m_points.size() / mostDots + 1) {
            const QPointF share = m_points[row];
            if (m_isSelected[row] != selectedOnes || !isKnown(share))
                continue;
            const double reach = radius + (selectedOnes ? 1.5 : 0.0);
            const QRectF dot(onPlane(share, inside) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
            painter.setBrush(colourOf(m_content.marks[row], theme));
            const bool isOutlier = std::min(share.x(), share.y()) == 0 || std::max(share.x(), share.y()) == 1;
            isOutlier ? painter.drawRect(dot) : painter.drawEllipse(dot);
        }
    }
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    if (m_drawn)
        painter.drawRect(rectangleOf(*m_drawn, inside));
}

std::optional<int> InstanceMap::rowAt(QPointF position) const
{
    const QRectF inside = plane();
    std::optional<int> nearest;
    double reach = fontMetrics().height();
    for (int row = 0; row < std::ssize(m_points); ++row) {
        if (const double distance = (onPlane(m_points[row], inside) - position).manhattanLength(); distance < reach)
            std::tie(nearest, reach) = std::pair(row, distance);
    }
    return nearest;
}

bool InstanceMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Figure::event(event);
    const auto* request = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const std::optional<int> row = rowAt(request->pos())) {
        lines << m_content.names[*row] << m_content.legend.value(m_content.marks[*row]);
        for (const int side : {0, 1})
            lines.append(tr("%1: %2").arg(m_content.titles[side], shownNumber(m_content.values[side][*row])));
    }
    QToolTip::showText(request->globalPos(), plainToolTip(lines.join(u'\n')), this);
    return true;
}

void InstanceMap::mousePressEvent(QMouseEvent* event)
{
    m_pressed = event->position();
    m_drawn.reset();
}

void InstanceMap::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drawn && (event->position() - m_pressed).manhattanLength() < QApplication::startDragDistance())
        return;
    const QRectF inside = plane();
    const QRectF box = QRectF(m_pressed, event->position()).normalized().translated(-inside.bottomLeft());
    const auto valueAt = [this](int side, double share) {
        return share <= 0 ? -Region::open : share >= 1 ? Region::open : m_axes[side].roundValueAt(share);
    };
    m_drawn = {{valueAt(0, box.left() / inside.width()), valueAt(1, -box.bottom() / inside.height())},
               {valueAt(0, box.right() / inside.width()), valueAt(1, -box.top() / inside.height())}};
    update();
}

void InstanceMap::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    const std::optional<int> clicked = m_drawn ? std::nullopt : rowAt(event->position());
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(m_points); ++row) {
        const auto isWithin = [&](int side) {
            return m_drawn->from[side] < m_content.values[side][row] && m_content.values[side][row] < m_drawn->to[side];
        };
        if (row == clicked || (m_drawn && isWithin(0) && isWithin(1)))
            rows.push_back(row);
    }
    setSelection(rows);
    emit selected(rows, m_drawn);
}

} // namespace rulewright::gui
