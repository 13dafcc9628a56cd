#pragma once

#include "app/gui/train/shown_model.h"
#include "app/gui/widgets/document_grid.h"

class QLabel;

namespace rulewright::gui {

class ReasonLabel;

/// The commonest confusions, or the whole matrix, and the documents of the chosen one.
class ConfusionView final : public QWidget {
    Q_OBJECT
public:
    explicit ConfusionView(Context& context);

    /// It must have an assessment.
    void setModel(const ShownModel& shown);

private:
    void showDocuments(std::pair<int, int> confusion);
    void explain(int row);

    ShownModel m_shown;
    std::vector<std::pair<int, int>> m_mistakes;
    std::vector<int> m_listed;
    GridView* m_commonest;
    GridView* m_matrix;
    QLabel* m_caption;
    DocumentGrid* m_documents;
    ReasonLabel* m_reason;
};

} // namespace rulewright::gui
