#include "app/gui/evolution/front_view.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/standings_view.h"

namespace rulewright::gui {

FrontView::FrontView(Context& context, EvolutionDriver& driver)
    : m_chart(new ChartView(context, "frontChart", tr("Rule sets that none beats in both score and time")))
    , m_points(new GridView(context, "frontPoints", tr("Pareto front"), GridView::Order::Fixed))
    , m_rules(new RuleView("frontRules", tr("The chosen rules")))
{
    QPushButton* editor = button(tr("E&dit these rules"), "editFrontRules");
    addWidget(
        placeholder(tr("Time is not an objective"),
                    tr("Tick “Also minimise time” and run again, to see what each step in speed costs in score.")));
    addWidget(panel(hbox({Growing{m_chart, 3}, Growing{vbox({Growing{m_points}, Growing{m_rules}, editor}), 2}})));
    setContentsMargins(0, 6, 0, 0);

    connect(&driver, &EvolutionDriver::snapshotChanged, this,
            [this, &driver] { showFront(driver.snapshot() ? driver.snapshot()->front : std::vector<TimedRules>()); });
    connect(m_chart, &ChartView::pointClicked, this,
            [this](int /*series*/, int point) { m_points->selectGridRow(point); });
    connect(m_points, &GridView::cellChosen, this, &FrontView::choose);
    connect(editor, &QPushButton::clicked, this, [this, &context] {
        context.edit({tr("Evolved rules"), m_front[m_chosen].rules});
    });
}

void FrontView::showFront(std::vector<TimedRules> front)
{
    m_front = std::move(front);
    setCurrentIndex(m_front.empty() ? 0 : 1);
    if (m_front.empty())
        return;
    std::vector<std::vector<GridCell>> rows;
    for (const TimedRules& point : m_front)
        rows.push_back({scoreCell(point.score), GridCell::rounded(point.seconds), GridCell::count(point.rules.size())});
    m_points->setGrid(Grid::of({{tr("Train score")}, {tr("Seconds")}, {tr("Rules")}}, std::move(rows)));
    choose(std::min(m_chosen, static_cast<int>(m_front.size()) - 1));
}

void FrontView::choose(int point)
{
    m_chosen = point;
    Series dots{.kind = Series::Kind::Dots};
    for (const TimedRules& each : m_front) {
        dots.points.append({each.seconds, each.score});
        dots.pointNames.append(toText(RuleSet{each.rules.rules}).trimmed());
    }
    m_chart->setPlot({.xTitle = tr("Mean seconds per dataset"),
                      .yTitle = tr("Mean score on the train group"),
                      .logX = m_front.back().seconds > 0,
                      .series = {dots,
                                 {.kind = Series::Kind::Line, .points = dots.points},
                                 {.kind = Series::Kind::LargeDots, .colour = 1, .points = {dots.points[point]}}}});
    m_rules->showText(dots.pointNames[point]);
}

} // namespace rulewright::gui
