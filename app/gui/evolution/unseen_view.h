#pragma once

#include "app/gui/evolution/evolution_driver.h"
#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/standings_view.h"

#include <QStackedWidget>

class QLabel;
class QPushButton;

namespace rulewright::gui {

/// How the evolution did on families of datasets that it never saw.
class UnseenView final : public QStackedWidget {
    Q_OBJECT
public:
    UnseenView(Context& context, EvolutionDriver& driver);

private:
    void showValidation(const Validation& validation);
    void showStandings(const std::vector<BaselineStanding>& baselines);

    EvolutionDriver& m_driver;
    QLabel* m_verdict;
    QPushButton* m_baselines;
    StandingsView* m_standings;
    GridView* m_families;
    ChartView* m_chart;
};

} // namespace rulewright::gui
