#pragma once

#include "app/gui/evolution/evolution_driver.h"
#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/reports.h"
#include "app/gui/widgets/rule_view.h"
#include "app/gui/widgets/standings_view.h"

namespace rulewright::gui {

/// The live charts of an evolution, over those of earlier ones, and its best rules.
class ProgressView final : public QWidget {
    Q_OBJECT
public:
    ProgressView(Context& context, EvolutionDriver& driver);

    /// Keeps the present curves to lay under the next evolution's.
    void remember();
    void forget();
    void addTo(HtmlReport& report) const;
    /// Puts the rules between the charts, and leaves the rest out.
    void setProjecting(bool projecting);

private:
    void arrange();
    void showSnapshot();
    void showCharts(const Snapshot& snapshot);

    Context& m_context;
    EvolutionDriver& m_driver;
    std::vector<Snapshot> m_earlier;
    ChartView* m_fitness;
    ChartView* m_test;
    ChartView* m_diversity;
    QCheckBox* m_overlay;
    QCheckBox* m_zoom;
    QGridLayout* m_grid = new QGridLayout(this);
    QWidget* m_best = nullptr;
    QWidget* m_tools = nullptr;
    bool m_projecting = false;
    bool m_isTested = true;
    RuleView* m_rules;
    StandingsView* m_standings;
};

} // namespace rulewright::gui
