#pragma once

#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/grid_view.h"
#include "core/solve/pair_study.h"

#include <QTimer>

namespace rulewright::gui {

/// Online selection on one instance as it unfolds, and all pairs of selector and criterion over many.
class SearchView final : public QWidget {
    Q_OBJECT
public:
    explicit SearchView(Context& context);

    void setInstance(InstancesPointer set, int instance);
    void demonstrate(const SearchSettings& settings, bool comparesPairs);

private:
    [[nodiscard]] SearchSettings settings() const;
    void search();
    void compare();
    void showPoints(int count);

    Context& m_context;
    InstancesPointer m_set;
    int m_instance = 0;
    Search m_search;
    int m_shown = 0;
    JobQueue::Ticket m_job = 0;
    QTimer m_clock;
    QComboBox* m_selector;
    QComboBox* m_acceptance;
    QSpinBox* m_evaluations;
    QSpinBox* m_seed;
    QLabel* m_summary;
    QStackedWidget* m_stack;
    ChartView* m_cost;
    ChartView* m_trust;
    ChartView* m_accepted;
    GridView* m_league;
};

} // namespace rulewright::gui
