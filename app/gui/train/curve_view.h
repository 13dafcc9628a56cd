#pragma once

#include "app/gui/widgets/chart_view.h"
#include "core/advise/insight.h"

class QLabel;

namespace rulewright::gui {

/// A learning curve. It takes about as long as the training did, so it is measured when it is first looked at.
class CurveView final : public QWidget {
    Q_OBJECT
public:
    explicit CurveView(Context& context);

    void setTraining(std::shared_ptr<const Training> training);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void measure();

    Context& m_context;
    std::shared_ptr<const Training> m_training;
    JobQueue::Ticket m_job = 0; ///< 0 until the curve is asked for.
    QLabel* m_verdict;
    ChartView* m_chart;
};

} // namespace rulewright::gui
