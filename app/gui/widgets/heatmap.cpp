#include "app/gui/widgets/heatmap.h"

#include <QPainter>

#include <cmath>

namespace rulewright::gui {

Heatmap::Heatmap(Context& context, const char* name, const QString& title)
    : Figure(context, name)
{
    setTitle(title);
}

void Heatmap::setCorrelations(const QStringList& rows, const QStringList& columns, std::vector<double> values)
{
    m_rows = rows;
    m_columns = columns;
    m_values = std::move(values);
    update();
}

Grid Heatmap::plotted() const
{
    std::vector<GridColumn> columns(1);
    for (const QString& name : m_columns)
        columns.push_back({name});
    return {columns, static_cast<int>(m_rows.size()),
            [rows = m_rows, values = m_values, width = m_columns.size()](int row, int column) {
                return column == 0 ? GridCell{rows[row]} : GridCell::rounded(values[row * width + column - 1]);
            }};
}

void Heatmap::draw(QPainter& painter, const QRect& area, const Theme& theme) const
{
    if (m_values.empty())
        return;
    const QFontMetrics metrics = painter.fontMetrics();
    const auto roomFor = [&](const QStringList& names) {
        int widest = 0;
        for (const QString& name : names)
            widest = std::max(widest, metrics.horizontalAdvance(name));
        return std::min(widest, 10 * metrics.height()) + 8;
    };
    const int left = roomFor(m_rows);
    const int below = roomFor(m_columns);
    const QRectF cells = area.adjusted(left, 4, -6, -below);
    const QSizeF cell(cells.width() / double(m_columns.size()), cells.height() / double(m_rows.size()));
    // Where names would overlap, only every few are written.
    const auto strideFor = [&](double room) {
        return static_cast<int>(0.8 * metrics.height() / std::max(room, 0.1)) + 1;
    };

    const bool fitsNumbers = cell.width() > metrics.horizontalAdvance(u"-0.0"_s) + 2 && strideFor(cell.height()) == 1;
    const int decimals = cell.width() > metrics.horizontalAdvance(u"-0.00"_s) + 6 ? 2 : 1;
    painter.setPen(theme.text);
    for (int row = 0; row < m_rows.size(); ++row) {
        for (int column = 0; column < m_columns.size(); ++column) {
            const double value = m_values[row * m_columns.size() + column];
            if (std::isnan(value))
                continue;
            const QRectF box(cells.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell);
            painter.fillRect(box.adjusted(0, 0, -0.5, -0.5), theme.heat(value));
            if (fitsNumbers)
                painter.drawText(box, Qt::AlignCenter, locale().toString(value, 'f', decimals));
        }
    }

    painter.setPen(theme.muted());
    const auto drawNames = [&](const QStringList& names, double step, int room) {
        for (int index = 0; index < names.size(); index += strideFor(step)) {
            painter.drawText(QRectF(-room, index * step, room - 4, step),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(names[index], Qt::ElideMiddle, room - 4));
        }
    };
    painter.save();
    painter.translate(cells.topLeft());
    drawNames(m_rows, cell.height(), left);
    painter.translate(0, cells.height());
    painter.rotate(-90);
    drawNames(m_columns, cell.width(), below);
    painter.restore();
}

} // namespace rulewright::gui
