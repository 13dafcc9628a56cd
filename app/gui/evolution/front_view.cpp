#include "app/gui/evolution/front_view.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/standings_view.h"

#include <cmath>

namespace rulewright::gui {

FrontView::FrontView(Context& context, EvolutionDriver& driver)
    : m_chart(new ChartView(context, "frontChart", tr("Rule sets that none beats in both score and time")))
    , m_points(new GridView(context, "frontPoints", tr("Pareto front"), GridView::Order::Fixed))
    , m_rules(new RuleView("frontRules", tr("The chosen rules")))
{
    QPushButton* editor = button(tr("E&dit these rules"), "editFrontRules");
    addWidget(placeholder(tr("No front yet"),
                          tr("When an evolution of one rule set ends, this shows what each condition adds. With “Also "
                             "minimise time”, it shows what speed costs.")));
    addWidget(panel(hbox({Growing{m_chart, 3}, Growing{vbox({Growing{m_points}, Growing{m_rules}, editor}), 2}})));
    setContentsMargins(0, 6, 0, 0);

    connect(&driver, &EvolutionDriver::snapshotChanged, this, [this, &driver] {
        if (!driver.snapshot())
            return showFront({});
        m_isOfTime = driver.snapshot()->settings.minimiseTime;
        m_measure = driver.task().measure();
        showFront(driver.snapshot()->front);
    });
    connect(m_chart, &ChartView::pointClicked, this,
            [this](int /*series*/, int point) { m_points->selectGridRow(point); });
    connect(m_points, &GridView::cellChosen, this, &FrontView::choose);
    connect(editor, &QPushButton::clicked, this, [this, &context] {
        context.edit({tr("Evolved rules"), m_front[m_chosen].rules});
    });
}

void FrontView::showFront(std::vector<FrontPoint> front)
{
    m_front = std::move(front);
    setCurrentIndex(m_front.empty() ? 0 : 1);
    if (m_front.empty())
        return;
    std::vector<std::vector<GridCell>> rows;
    for (const FrontPoint& point : m_front)
        rows.push_back({scoreCell(point.score), scoreCell(point.testScore), GridCell::count(point.rules.size()),
                        m_isOfTime ? GridCell::rounded(point.seconds) : GridCell::count(point.rules.conditionCount())});
    m_points->setGrid(
        Grid::of({{tr("Train")}, {tr("Test")}, {tr("Rules")}, {m_isOfTime ? tr("Seconds") : tr("Conditions")}},
                 std::move(rows)));
    m_points->setColumnHidden(1, std::isnan(m_front.front().testScore));
    m_chart->setTitle(m_isOfTime ? tr("Rule sets that none beats in both score and time")
                                 : tr("Score on the train group, against size"));
    choose(std::min(m_chosen, static_cast<int>(m_front.size()) - 1));
}

void FrontView::choose(int point)
{
    m_chosen = point;
    Series dots{.kind = Series::Kind::Dots};
    for (const FrontPoint& each : m_front) {
        dots.points.append({m_isOfTime ? each.seconds : each.rules.conditionCount(), each.score});
        dots.pointNames.append(toText(each.rules.bare()).trimmed());
    }
    m_chart->setPlot({.xTitle = m_isOfTime ? tr("Mean seconds per dataset") : tr("Conditions"),
                      .yTitle = m_measure,
                      .logX = m_front.back().seconds > 0,
                      .series = {dots,
                                 {.kind = Series::Kind::Line, .points = dots.points},
                                 {.kind = Series::Kind::LargeDots, .colour = 1, .points = {dots.points[point]}}}});
    m_rules->showText(dots.pointNames[point]);
}

} // namespace rulewright::gui
