#pragma once

#include "app/gui/recommend/confusion_view.h"
#include "app/gui/recommend/training_outcome.h"
#include "app/gui/widgets/parts.h"
#include "core/formats/html_report.h"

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

    void showTraining(const TrainingOutcome& outcome);
    /// `path` is empty for a model of the workspace.
    void showSavedModel(const QString& name, const std::shared_ptr<const Model>& model, const QString& path = {});
    /// Adds the scores, if the model was trained on this holdout.
    void addTo(HtmlReport& report, const Holdout& holdout) const;

    [[nodiscard]] LabellingView& labelling() const { return *m_labelling; }

private:
    void setModel(const QString& name, std::shared_ptr<const Model> model, bool scored);
    void saveModel();
    void tryText();

    Context& m_context;
    QString m_name;
    std::weak_ptr<const Holdout> m_scoredOn;
    std::shared_ptr<const Model> m_model;

    std::shared_ptr<const Dataset> m_sample;
    QPushButton* m_labelSample;
    QLabel* m_headline;
    QLabel* m_details;
    QLineEdit* m_typed;
    ReasonLabel* m_answer;
    QTabWidget* m_tabs;
    GridView* m_classes;
    ConfusionView* m_confusion;
    GridView* m_suspects;
    QLabel* m_verdict;
    GridView* m_attempts;
    CurveView* m_curve;
    LabellingView* m_labelling;
};

} // namespace rulewright::gui
