#pragma once

#include "app/gui/widgets/context.h"

class QLabel;
class QPushButton;

namespace rulewright::gui {

/// What EHHR's memory advises for the current dataset.
class AdviceView final : public QWidget {
    Q_OBJECT
public:
    explicit AdviceView(Context& context);

    void refresh();

private:
    void measure();
    void showAdvice();

    Context& m_context;
    DatasetPointer m_measured;
    FeatureValues m_features;
    QString m_method;
    JobQueue::Ticket m_job = 0;
    QLabel* m_pick;
    QLabel* m_difficulty;
    QPushButton* m_adviser;
    QPushButton* m_trainer;
};

} // namespace rulewright::gui
