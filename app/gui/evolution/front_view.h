#pragma once

#include "app/gui/evolution/evolution_driver.h"
#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/rule_view.h"

#include <QStackedWidget>

namespace rulewright::gui {

/// The front of score against size, or against time. A point, or its row, shows its rules.
class FrontView final : public QStackedWidget {
    Q_OBJECT
public:
    FrontView(Context& context, EvolutionDriver& driver);

private:
    void showFront(std::vector<FrontPoint> front);
    void choose(int point);

    std::vector<FrontPoint> m_front;
    bool m_isOfTime = false;
    QString m_measure;
    int m_chosen = 0;
    ChartView* m_chart;
    GridView* m_points;
    RuleView* m_rules;
};

} // namespace rulewright::gui
