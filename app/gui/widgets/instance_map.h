#pragma once

#include "app/gui/widgets/figure.h"
#include "core/select/instance_space.h"
#include "core/stats/axis.h"

namespace rulewright::gui {

/// The rows of a table as dots on a plane, over regions or footprints. A click or a drag selects some.
class InstanceMap final : public Figure {
    Q_OBJECT
public:
    struct Content {
        std::array<QString, 2> titles;
        std::array<std::vector<double>, 2> values;
        QStringList names;
        /// Each row's place in the legend, or −1. The seventh place and those after it are grey.
        std::vector<int> marks;
        QStringList legend;
        QString unmarked; ///< What −1 means, if the legend is to say it.
        bool isGraded = false; ///< The legend runs from good to bad.
        bool showsFootprints = false;
        std::vector<std::pair<Region, int>> regions; ///< With their marks, the topmost first.
    };

    InstanceMap(Context& context, const char* name, const QString& title);

    [[nodiscard]] const Content& content() const { return m_content; }
    void setContent(Content content);
    void setSelection(const std::vector<int>& rows);
    [[nodiscard]] Grid plotted() const override;
    /// In this widget.
    [[nodiscard]] QPoint positionOf(int row) const;

signals:
    /// With the rectangle that was drawn, if one was. A side that reaches the edge is open.
    void selected(const std::vector<int>& rows, const std::optional<rulewright::Region>& region);

protected:
    void draw(QPainter& painter, const QRect& area, const Theme& theme) const override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QColor colourOf(int mark, const Theme& theme) const;
    /// Returns the room that it leaves for the plane. Without a painter it only measures.
    QRectF drawLegend(QPainter* painter, const QRect& area, const Theme& theme) const;
    [[nodiscard]] QRectF plane() const;
    [[nodiscard]] QRectF rectangleOf(const Region& region, const QRectF& plane) const;
    void drawGround(QPainter& painter, const QRectF& plane, const Theme& theme) const;
    void drawAxes(QPainter& painter, const QRectF& plane, const Theme& theme) const;
    [[nodiscard]] std::optional<int> rowAt(QPointF position) const;

    Content m_content;
    std::array<Axis, 2> m_axes;
    std::vector<QPointF> m_points; ///< In the unit square, with outliers on its edge.
    std::vector<int> m_footprints;
    std::vector<bool> m_isSelected;
    QPointF m_pressed;
    std::optional<Region> m_drawn;
};

} // namespace rulewright::gui
