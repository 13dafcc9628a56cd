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

void StandingsView::setStandings(const std::vector<GroupStanding>& groups, const QString& measure, bool lowerIsBetter)
{
    const bool countsSolved =
        std::ranges::any_of(groups, [](const GroupStanding& group) { return group.standing.solved >= 0; });
    std::vector<std::vector<GridCell>> rows;
    for (const auto& [name, standing] : groups) {
        if (std::isnan(standing.oracle))
            continue;
        GridCell lead = changeCell(standing.rules - standing.singleBest, lowerIsBetter);
        if (countsSolved)
            lead = GridCell::fixed(100 * standing.gapClosed(), 1, lead.heat);
        rows.push_back({{.text = name, .toolTip = name},
                        scoreCell(standing.rules),
                        scoreCell(standing.singleBest),
                        lead,
                        scoreCell(standing.oracle),
                        GridCell::fixed(standing.solved, 0)});
        rows.back()[1].strong = true;
    }
    std::vector<GridColumn> columns{{measure, lowerIsBetter ? tr("Lower is better.") : tr("Higher is better."), true},
                                    {tr("Rules")},
                                    {tr("Single best"), tr("Always the one method that is best on the training rows")},
                                    {tr("Difference")},
                                    {tr("Oracle"), tr("The best method for each dataset, known in hindsight")}};
    if (countsSolved) {
        columns[3] = {tr("Gap closed, %"), tr("How much of the way from the single best method to the oracle")};
        columns.push_back({tr("Solved"), tr("Instances that are solved within the cutoff")});
    }
    setGrid(Grid::of(std::move(columns), std::move(rows)));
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
