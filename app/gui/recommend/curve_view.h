#pragma once

#include "app/gui/recommend/training_outcome.h"
#include "app/gui/widgets/chart_view.h"

class QLabel;

namespace rulewright::gui {

/// A learning curve. It takes about as long as the training did, so it is measured when it is first looked at.
class CurveView final : public QWidget {
    Q_OBJECT
public:
    explicit CurveView(Context& context);

    void setTraining(TrainingOutcome outcome);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void measure();

    Context& m_context;
    TrainingOutcome m_outcome;
    JobQueue::Ticket m_job = 0; ///< 0 until the curve is asked for.
    QLabel* m_verdict;
    ChartView* m_chart;
};

} // namespace rulewright::gui
