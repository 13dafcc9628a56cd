#pragma once

#include "app/gui/recommend/confusion_view.h"
#include "app/gui/widgets/parts.h"
#include "core/advise/labelling.h"
#include "core/formats/html_report.h"

class QLineEdit;
class QTabWidget;

namespace rulewright::gui {

/// A trained or opened model: its scores if they are known, and what one can do with it.
class ModelView final : public QWidget {
    Q_OBJECT
public:
    explicit ModelView(Context& context);

    void showTraining(const QString& name, const std::shared_ptr<const Holdout>& holdout,
                      const std::shared_ptr<const Training>& training, const std::vector<QStringList>& words);
    /// `path` is empty for a model of the workspace.
    void showSavedModel(const QString& name, const std::shared_ptr<const Model>& model, const QString& path = {});
    /// Adds the scores, if the model was trained on this holdout.
    void addTo(HtmlReport& report, const Holdout& holdout) const;

private:
    void setModel(const QString& name, std::shared_ptr<const Model> model, bool scored);
    void saveModel();
    void tryText();
    void readFileToLabel(const QString& path);
    void chooseColumnAndLabel(const std::shared_ptr<const Sheet>& sheet);
    void labelRows(const std::shared_ptr<const Sheet>& sheet, const std::vector<int>& columns);
    void showLabelled(const std::shared_ptr<const LabelledSheet>& labelled);
    void saveLabelled();

    Context& m_context;
    QString m_name;
    QString m_modelPath;
    std::weak_ptr<const Holdout> m_scoredOn;
    std::shared_ptr<const Model> m_model;
    std::shared_ptr<const LabelledSheet> m_labelled;
    JobQueue::Ticket m_trial = 0;
    JobQueue::Ticket m_labelling = 0;
    QLabel* m_headline;
    QLabel* m_details;
    QLineEdit* m_typed;
    QLabel* m_answer;
    QTabWidget* m_tabs;
    GridView* m_classes;
    ConfusionView* m_confusion;
    GridView* m_rows;
    QLabel* m_rowNotes;
    QPushButton* m_saveRows;
};

} // namespace rulewright::gui
