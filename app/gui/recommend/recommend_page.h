#pragma once

#include "app/gui/widgets/page.h"
#include "core/advise/plan.h"
#include "core/advise/recommendation.h"

class QStackedWidget;

namespace rulewright::gui {

class ExplanationView;
class ModelView;
class TrainingForm;

/// Which method the rules pick for the current dataset and why, and the model that training it gives.
class RecommendPage final : public Page {
    Q_OBJECT
public:
    explicit RecommendPage(Context& context);

    [[nodiscard]] bool hasUnsavedWork() const override;
    void confirmDiscard(const std::function<void()>& proceed) override;

protected:
    void refresh() override;

private:
    /// What recommending and training share. It holds for one dataset and split, whatever the rules.
    struct Prepared {
        DatasetPointer dataset;
        std::uint64_t seed = 0;
        HeldOutRows rows = HeldOutRows::Random;
        Holdout holdout;
        std::shared_ptr<const Corpus> corpus;
        FeatureValues features;
    };

    void listChoices();
    void prepare();
    void advise();
    void adviseByEhhr();
    void showHeadline(const QString& title, const QString& detail = {});
    void trainChosenMethod();
    void train(const Method& method, Chooser chooser);
    void saveReport();
    void openRules();
    void openModel(const QString& path);
    void showSavedModel(const QString& name, const std::shared_ptr<const Model>& model, const QString& path);

    std::shared_ptr<const Prepared> m_prepared;
    std::optional<Recommendation> m_advice;
    NamedRules m_advisedBy;
    const Method* m_ehhrMethod = nullptr;
    JobQueue::Ticket m_preparing = 0;
    QComboBox* m_dataset;
    QComboBox* m_rules;
    QLabel* m_pick;
    QLabel* m_basis;
    ExplanationView* m_explanation;
    QPushButton* m_retry;
    QPushButton* m_getEncoder;
    QLabel* m_ehhrPick;
    QLabel* m_difficulty;
    QPushButton* m_trainEhhr;
    TrainingForm* m_form;
    QPushButton* m_report;
    QStackedWidget* m_results;
    ModelView* m_model;
};

} // namespace rulewright::gui
