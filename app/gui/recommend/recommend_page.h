#pragma once

#include "app/gui/widgets/page.h"
#include "core/advise/recommendation.h"

class QStackedWidget;

namespace rulewright::gui {

class ExplanationView;
class ModelView;

/// Which method the rules pick for the current dataset and why, and the model that training it gives.
class RecommendPage final : public Page {
    Q_OBJECT
public:
    explicit RecommendPage(Context& context);

protected:
    void refresh() override;

private:
    /// What recommending and training share. It holds for one dataset and seed, whatever the rules.
    struct Prepared {
        DatasetPointer dataset;
        std::uint64_t seed = 0;
        Holdout holdout;
        std::shared_ptr<const Corpus> corpus;
        FeatureValues features;
    };

    void listChoices();
    void prepare();
    void advise();
    void showHeadline(const QString& title, const QString& detail = {});
    void train();
    void saveReport();
    void openRules();
    void openModel();

    std::shared_ptr<const Prepared> m_prepared;
    std::optional<Recommendation> m_advice;
    JobQueue::Ticket m_preparing = 0;
    QComboBox* m_dataset;
    QComboBox* m_rules;
    QLabel* m_pick;
    QLabel* m_basis;
    ExplanationView* m_explanation;
    QPushButton* m_retry;
    QComboBox* m_method;
    QPushButton* m_train;
    QPushButton* m_report;
    QStackedWidget* m_results;
    ModelView* m_model;
};

} // namespace rulewright::gui
