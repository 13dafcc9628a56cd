#pragma once

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/grid_view.h"
#include "core/evolve/experiment.h"

namespace rulewright::gui {

/// Several settings, each validated with several seeds, in one table.
class CompareView final : public QWidget {
    Q_OBJECT
public:
    /// `currentTask` has the settings as the form now has them.
    CompareView(Context& context, std::function<EvolutionTask()> currentTask);

    void clear();

private:
    void add();
    void compare();
    void showState();

    Context& m_context;
    const std::function<EvolutionTask()> m_currentTask;
    std::vector<NamedSettings> m_rivals;
    League m_league; ///< Empty until they are compared.
    QString m_measure;
    JobQueue::Ticket m_job = 0;
    QSpinBox* m_seeds;
    QPushButton* m_runner;
    QPushButton* m_exporter;
    GridView* m_table;
    QLabel* m_verdict;
};

} // namespace rulewright::gui
