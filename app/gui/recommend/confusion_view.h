#pragma once

#include "app/gui/widgets/grid_view.h"
#include "core/advise/training.h"

class QLabel;

namespace rulewright::gui {

class ReasonLabel;

/// A confusion matrix whose cells open their documents.
class ConfusionView final : public QWidget {
    Q_OBJECT
public:
    explicit ConfusionView(Context& context);

    void setResult(std::shared_ptr<const Holdout> holdout, std::shared_ptr<const Training> training);

private:
    void showDocuments(int actual, int predicted);

    std::shared_ptr<const Holdout> m_holdout;
    std::shared_ptr<const Training> m_training;
    std::shared_ptr<const std::vector<int>> m_listed;
    GridView* m_matrix;
    QLabel* m_caption;
    GridView* m_documents;
    ReasonLabel* m_reason;
};

} // namespace rulewright::gui
