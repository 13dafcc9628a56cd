#pragma once

#include "app/gui/label/label_session.h"
#include "app/gui/widgets/chart_view.h"

class QCheckBox;
class QPushButton;
class QTreeWidget;

namespace rulewright::gui {

/// The classes with their keys and counts, and how the model is doing.
class ClassPanel final : public QWidget {
    Q_OBJECT
public:
    explicit ClassPanel(LabelSession& session);

signals:
    void classChosen(const QString& label);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showClasses();
    void showStatus();
    void showCurve();
    void editClasses();

    LabelSession& m_session;
    QTimer m_poll;
    QLabel* m_count;
    QTreeWidget* m_classes;
    QCheckBox* m_learns;
    QLabel* m_status;
    QPushButton* m_getEncoder;
    ChartView* m_curve;
    QLabel* m_verdict;
};

} // namespace rulewright::gui
