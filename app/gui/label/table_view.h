#pragma once

#include "app/gui/label/label_session.h"
#include "app/gui/widgets/grid_view.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace rulewright::gui {

/// All documents, to search, filter and sort, and to label many at once.
class TableView final : public LabelTarget {
    Q_OBJECT
public:
    explicit TableView(LabelSession& session);

    void give(const QString& label) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listChoices();
    void relist();
    void showRows();
    void acceptSuggestions();
    [[nodiscard]] std::vector<int> selectedDocuments() const;

    LabelSession& m_session;
    std::shared_ptr<const std::vector<int>> m_listed; ///< Rows keep their places while they are labelled.
    JobQueue m_listing;
    JobQueue::Ticket m_job = 0;
    QLineEdit* m_query;
    QComboBox* m_column;
    QComboBox* m_class;
    QComboBox* m_source;
    QDoubleSpinBox* m_confidence;
    GridView* m_rows;
    QLabel* m_count;
};

} // namespace rulewright::gui
