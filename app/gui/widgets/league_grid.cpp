#include "app/gui/widgets/league_grid.h"

#include "app/gui/widgets/standings_view.h"

namespace rulewright::gui {

Grid gridOf(const League& league, const QString& rivals, const QString& measure)
{
    std::vector<std::vector<GridCell>> rows;
    rows.reserve(league.entries.size());
    for (const auto& [name, mean, deviation, meanRank, p] : league.entries) {
        rows.push_back({{.text = name, .strong = !(p < 0.05)},
                        scoreCell(mean),
                        scoreCell(deviation),
                        GridCell::fixed(meanRank, 1),
                        p < 0.0001 ? GridCell{u"< "_s + shownNumber(0.0001), p} : GridCell::fixed(p, 4)});
    }
    return Grid::of({{rivals, {}, true},
                     {measure},
                     {Tr::tr("Deviation")},
                     {Tr::tr("Mean rank")},
                     {u"p"_s, Tr::tr("Against the leader, with Holm's correction")}},
                    std::move(rows));
}

} // namespace rulewright::gui
