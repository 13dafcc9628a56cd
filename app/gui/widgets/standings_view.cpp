#include "app/gui/widgets/standings_view.h"

#include <QHeaderView>

#include <cmath>

namespace rulewright::gui {

StandingsView::StandingsView(Context& context, const char* name)
    : GridView(context, name, tr("Scores"), Order::Fixed)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize StandingsView::sizeHint() const
{
    return {300, horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth()};
}

void StandingsView::setStandings(const std::vector<GroupStanding>& groups, bool lowerIsBetter)
{
    std::vector<std::vector<GridCell>> rows;
    for (const auto& [name, standing] : groups) {
        if (std::isnan(standing.oracle))
            continue;
        rows.push_back({{name},
                        scoreCell(standing.rules),
                        scoreCell(standing.singleBest),
                        changeCell(standing.rules - standing.singleBest, lowerIsBetter),
                        scoreCell(standing.oracle)});
        rows.back()[1].strong = true;
    }
    setGrid(Grid::of({{{}, {}, true},
                      {tr("Rules")},
                      {tr("Single best"), tr("Always the one method that is best on the training rows")},
                      {tr("Difference")},
                      {tr("Oracle"), tr("The best method for each dataset, known in hindsight")}},
                     std::move(rows)));
}

GridCell scoreCell(double score)
{
    return GridCell::fixed(score, std::abs(score) < 10 ? 4 : 1);
}

GridCell changeCell(double change, bool lowerIsBetter)
{
    constexpr double noise = 1e-12;
    GridCell cell = scoreCell(std::abs(change) < noise ? 0.0 : change);
    if (cell.number > 0)
        cell.text.prepend(u'+');
    if (std::abs(cell.number) > 0)
        cell.heat = (change > 0) != lowerIsBetter ? 0.5 : -0.5;
    return cell;
}

} // namespace rulewright::gui
