#pragma once

#include "app/gui/train/shown_model.h"
#include "app/gui/widgets/page.h"

class QStackedWidget;

namespace rulewright::gui {

class ExplanationView;
class ModelView;
class TrainingForm;

/// Which recipe the rules pick for the current dataset and why, and that dataset's latest model.
class TrainPage final : public Page {
    Q_OBJECT
public:
    explicit TrainPage(Context& context);

    [[nodiscard]] bool hasUnsavedWork() const override;
    void confirmDiscard(const std::function<void()>& proceed) override;

protected:
    void refresh() override;

private:
    struct Planned {
        DatasetPointer dataset;
        std::shared_ptr<const Preparation> prepared;
        TrainingPlan plan;
        QString rulesName;
    };

    void listChoices();
    void plan();
    void showPlan();
    void showHeadline(const QString& title, const QString& detail = {});
    void getEncoder();
    void train();
    void showLatestModel();
    void showModel(const ShownModel& shown, const DatasetPointer& trainedOn);
    void showSavedModel(const ShownModel& shown);
    void learnFromDataset();
    void saveReport();
    void openRules();
    void openModel(const QString& path);

    std::optional<Planned> m_planned; ///< Its preparation serves the next plan too, if the split is the same.
    JobQueue::Ticket m_planning = 0;
    JobQueue::Ticket m_loading = 0;
    bool m_trainsWhenPlanned = false;
    qint64 m_resultsFor = 0; ///< The dataset that was current when the results were last chosen.
    qint64 m_trainedOn = 0; ///< That of the model in view, or 0 if it was opened or there is none.

    QComboBox* m_dataset;
    QComboBox* m_rules;
    QLabel* m_pick;
    QLabel* m_basis;
    ExplanationView* m_explanation;
    QPushButton* m_retry;
    QPushButton* m_getEncoder;
    TrainingForm* m_form;
    QPushButton* m_report;
    QStackedWidget* m_results;
    ModelView* m_model;
};

} // namespace rulewright::gui
