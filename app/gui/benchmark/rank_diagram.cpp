#include "app/gui/benchmark/rank_diagram.h"

#include <QPainter>

#include <numeric>

namespace rulewright::gui {

RankDiagram::RankDiagram(Context& context)
    : Figure(context, "rankDiagram")
{
    setTitle(tr("Critical difference"));
}

void RankDiagram::setRanking(const QStringList& names, Ranking ranking)
{
    m_names = names;
    m_ranking = std::move(ranking);
    m_order.resize(m_ranking.families > 0 ? names.size() : 0);
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::stable_sort(m_order, {}, [this](int method) { return m_ranking.meanRanks[method]; });
    update();
}

Grid RankDiagram::plotted() const
{
    std::vector<std::vector<GridCell>> rows;
    for (const int method : m_order) {
        rows.push_back({{m_names[method]},
                        GridCell::rounded(m_ranking.meanRanks[method]),
                        GridCell::rounded(m_ranking.criticalDifference)});
    }
    return Grid::of({{tr("Method")}, {tr("Mean rank")}, {tr("Critical difference")}}, std::move(rows));
}

void RankDiagram::draw(QPainter& painter, const QRect& area, const Theme& theme) const
{
    const auto count = static_cast<int>(m_order.size());
    painter.setPen(theme.muted());
    if (count < 2)
        return painter.drawText(area, Qt::AlignCenter, tr("Ranks need two methods or more."));

    const double em = painter.fontMetrics().height();
    const double left = area.left() + em;
    const double right = area.left() + area.width() * 0.42;
    const double axis = area.top() + 3.5 * em;
    const auto xOf = [&](double rank) { return left + (right - left) * (rank - 1) / (count - 1); };
    painter.drawText(QRectF(left, axis - 3 * em, right - left, em), Qt::AlignCenter, tr("Mean rank (1 is best)"));
    painter.drawLine(QLineF(left, axis, right, axis));
    for (int rank = 1; rank <= count; ++rank) {
        painter.drawLine(QLineF(xOf(rank), axis - 4, xOf(rank), axis));
        painter.drawText(QRectF(xOf(rank) - em, axis - 1.5 * em, 2 * em, em), Qt::AlignCenter, QString::number(rank));
    }

    const auto cliques = m_ranking.cliques();
    const double top = axis + (static_cast<double>(cliques.size()) / 2 + 1.5) * em;
    const double step = std::min(4 * em, (area.bottom() - 3 * em - top) / count);
    painter.drawText(QRectF(QPointF(left, top + (count - 1) * step + 2 * em), area.bottomRight() - QPointF(em, 0)),
                     Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("A bar joins methods whose mean ranks differ by less than %1 (Nemenyi's test at 5%, on %2 "
                        "families or instances).")
                         .arg(shownNumber(m_ranking.criticalDifference, 3), QString::number(m_ranking.families)));
    for (int place = 0; place < count; ++place) {
        // The worst is nearest to the names, so no lines cross.
        const double rank = m_ranking.meanRanks[m_order[place]];
        const double y = top + (count - 1 - place) * step;
        painter.setPen(theme.muted());
        painter.drawPolyline(QPolygonF{{xOf(rank), axis}, {xOf(rank), y}, {right + em / 2, y}});
        painter.setPen(theme.text);
        const QRectF room(right + em, y - 1.25 * em, area.right() - right - em, 2.5 * em);
        painter.drawText(room, Qt::AlignVCenter, locale().toString(rank, 'f', 2));
        const QRectF nameRoom = room.adjusted(2.75 * em, 0, 0, 0);
        const QString& name = m_names[m_order[place]];
        painter.drawText(
            nameRoom, Qt::AlignVCenter | Qt::TextWordWrap,
            step > 2 * em ? name : painter.fontMetrics().elidedText(name, Qt::ElideMiddle, int(nameRoom.width())));
    }
    painter.setPen(QPen(theme.series(0), 4, Qt::SolidLine, Qt::RoundCap));
    for (int index = 0; index < std::ssize(cliques); ++index) {
        const double y = axis + (index + 1.2) * em / 2;
        painter.drawLine(QLineF(xOf(cliques[index].first) - 3, y, xOf(cliques[index].second) + 3, y));
    }
}

} // namespace rulewright::gui
