#pragma once

#include "app/gui/widgets/context.h"
#include "app/gui/widgets/forms.h"
#include "core/study/study.h"

#include <QTimer>

class QLabel;
class QListWidget;
class QTreeWidget;

namespace rulewright::gui {

/// The datasets, methods and protocol of a benchmark.
class StudyForm final : public QWidget {
    Q_OBJECT
public:
    explicit StudyForm(Context& context);

    /// Follows the workspace, and keeps what the user has unticked.
    void listDatasets();
    /// Throws an Error if nothing is ticked.
    [[nodiscard]] StudyPlan plan() const;

private:
    void listMethods();
    /// With all that is ticked, even nothing.
    [[nodiscard]] StudyPlan ticked() const;
    void estimate();

    Context& m_context;
    QListWidget* m_datasets;
    QTreeWidget* m_methods;
    QCheckBox* m_halves;
    QCheckBox* m_fullGrid;
    QSpinBox* m_limit;
    QSpinBox* m_repeats;
    QSpinBox* m_timeLimit;
    QLabel* m_estimate;
    QTimer m_estimateDelay;
    JobQueue::Ticket m_estimating = 0;
};

} // namespace rulewright::gui
