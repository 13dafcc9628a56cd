#pragma once

#include "app/gui/train/confusion_view.h"
#include "app/gui/train/shown_model.h"
#include "app/gui/widgets/parts.h"

class QLineEdit;
class QPushButton;
class QTabWidget;

namespace rulewright::gui {

class CurveView;
class LabellingView;

/// A trained or opened model: its scores if they are known, and what one can do with it.
class ModelView final : public QWidget {
    Q_OBJECT
public:
    explicit ModelView(Context& context);

    void setModel(const ShownModel& shown);
    [[nodiscard]] const ShownModel& shown() const { return m_shown; }

    [[nodiscard]] LabellingView& labelling() const { return *m_labelling; }

signals:
    /// After a race, the user wants the rules to learn from this dataset.
    void learningRequested();

private:
    void showAssessment(const Assessment& assessment);
    void saveModel();
    void tryText();

    Context& m_context;
    ShownModel m_shown;

    QPushButton* m_labelSample;
    QLabel* m_headline;
    QLabel* m_details;
    QLineEdit* m_typed;
    ReasonLabel* m_answer;
    QTabWidget* m_tabs;
    GridView* m_classes;
    ConfusionView* m_confusion;
    DocumentGrid* m_suspects;
    QLabel* m_verdict;
    QPushButton* m_learn;
    GridView* m_attempts;
    CurveView* m_curve;
    LabellingView* m_labelling;
};

} // namespace rulewright::gui
