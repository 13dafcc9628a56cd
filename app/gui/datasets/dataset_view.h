#pragma once

#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/document_grid.h"
#include "app/gui/widgets/forms.h"

class QTabWidget;

namespace rulewright::gui {

/// One dataset's notes, charts and documents.
class DatasetView final : public QWidget {
    Q_OBJECT
public:
    explicit DatasetView(Context& context);

    void setDataset(const DatasetPointer& dataset);

private:
    void showOverview(const Overview& overview);
    void search();

    Context& m_context;
    DatasetPointer m_dataset;
    JobQueue::Ticket m_describing = 0;
    JobQueue::Ticket m_search = 0;
    QLabel* m_notes;
    ChartView* m_balance;
    ChartView* m_lengths;
    QTabWidget* m_tabs;
    QLineEdit* m_query;
    DocumentGrid* m_documents;
    GridView* m_classes;
    DocumentGrid* m_unlabelled;
    GridView* m_skipped;
    GridView* m_allNotes;
};

} // namespace rulewright::gui
