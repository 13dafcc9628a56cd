#pragma once

#include "app/gui/label/label_session.h"
#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/grid_view.h"
#include "core/audit/audit.h"

class QComboBox;
class QDoubleSpinBox;
class QPushButton;
class QStackedWidget;

namespace rulewright::gui {

/// What an audit has found so far: the accuracy, and each class's share of the file and of its groups.
class SharesView final : public QWidget {
    Q_OBJECT
public:
    explicit SharesView(LabelSession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void measure();
    void showAudit();
    void saveReport();

    LabelSession& m_session;
    Audit m_audit;
    JobQueue m_measuring;
    JobQueue::Ticket m_job = 0;
    QStackedWidget* m_stack;
    QLabel* m_accuracy;
    QDoubleSpinBox* m_precision;
    QLabel* m_needed;
    QComboBox* m_column;
    QComboBox* m_class;
    GridView* m_shares;
    ChartView* m_chart;
    QPushButton* m_report;
};

} // namespace rulewright::gui
