#pragma once

#include "app/gui/benchmark/rank_diagram.h"
#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"

#include <QTabWidget>

namespace rulewright::gui {

/// A results table as a matrix, as score against time, and as ranks.
class ScoreViews final : public QTabWidget {
    Q_OBJECT
public:
    explicit ScoreViews(Context& context);

    void setTable(ResultsTable table);

private:
    void showMatrix();
    void showTimes();
    void showRanks();

    ResultsTable m_table;
    std::vector<double> m_means; ///< Of each method, or unknown until it has a score in every row.
    GridView* m_matrix;
    ChartView* m_times;
    RankDiagram* m_ranks;
};

} // namespace rulewright::gui
