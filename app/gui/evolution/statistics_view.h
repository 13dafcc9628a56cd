#pragma once

#include "app/gui/evolution/detail_view.h"
#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "app/gui/widgets/heatmap.h"
#include "core/evolve/analysis.h"

class QComboBox;

namespace rulewright::gui {

/// The thesis's analysis of many runs: one table at a time, with its chart.
class StatisticsView final : public DetailView {
    Q_OBJECT
public:
    StatisticsView(Context& context, EvolutionDriver& driver);

protected:
    void load() override;

private:
    void showTable();

    std::vector<AnalysisTable> m_tables;
    QComboBox* m_choice;
    GridView* m_grid;
    ChartView* m_chart;
    Heatmap* m_heatmap;
};

} // namespace rulewright::gui
