#include "app/gui/widgets/document_grid.h"

#include "app/gui/widgets/forms.h"
#include "core/label/class_edits.h"

#include <QAction>

namespace rulewright::gui {

DocumentGrid::DocumentGrid(Context& context, const char* name, const QString& title, Order order, Labels labels)
    : GridView(context, name, title, order)
    , m_context(context)
    , m_labels(labels)
    , m_correct(addCorrection(this, [this] { correct(); }))
{
    connect(&context.workspace, &Workspace::opened, this, [this] { m_datasetId = 0; });
    if (labels == Labels::AsTheyWere)
        connect(&context.workspace, &Workspace::datasetsChanged, this, &DocumentGrid::showGrid);
}

void DocumentGrid::setDocuments(Grid grid, qint64 datasetId, std::function<int(int)> idAt)
{
    m_documents = std::move(grid);
    m_datasetId = datasetId;
    m_idAt = std::move(idAt);
    showGrid();
}

DatasetPointer DocumentGrid::dataset() const
{
    const std::vector<DatasetPointer>& all = m_context.workspace.datasets();
    const auto found = std::ranges::find(all, m_datasetId, &OpenDataset::id);
    return found == all.end() ? nullptr : *found;
}

void DocumentGrid::showGrid()
{
    const DatasetPointer open = dataset();
    Grid shown = m_documents;
    if (open && open->book && m_labels == Labels::AsTheyWere) {
        shown.columns.push_back({tr("Label now")});
        shown.cell = [open, idAt = m_idAt, earlier = m_documents](int row, int column) {
            if (column < std::ssize(earlier.columns))
                return earlier.cell(row, column);
            const std::optional<int> document = open->book->find(idAt(row));
            return GridCell{document ? open->book->markOf(*document).label : QString()};
        };
    }
    m_correct->setEnabled(open != nullptr);
    setGrid(std::move(shown));
}

void DocumentGrid::correct()
{
    const DatasetPointer open = dataset();
    if (!open)
        return;
    const LabelBook book = m_context.workspace.labelsOf(open);
    std::vector<int> documents;
    for (const int row : selectedRows()) {
        if (const std::optional<int> document = book.find(m_idAt(row)))
            documents.push_back(*document);
    }
    if (documents.empty())
        return;
    askForLabel(this, book.labels(), book.markOf(documents.front()).label, book.isMultiLabel(),
                [=, this](const QString& typed) {
                    Workspace& workspace = m_context.workspace;
                    m_context.attempt([&] {
                        const LabelBook& now = workspace.labelsOf(open);
                        workspace.changeLabels(open, now.keepingChecks(givingTyped(now, typed, documents)));
                        workspace.settleLabels();
                    });
                });
}

QAction* addCorrection(GridView* view, const std::function<void()>& correct)
{
    QAction* action = view->addAction(DocumentGrid::tr("Correct the &label…"), QKeySequence(Qt::Key_F2), view, correct);
    action->setShortcutContext(Qt::WidgetShortcut);
    view->setToolTip(DocumentGrid::tr("Double-click a row, or press F2, to correct its label."));
    QObject::connect(view, &QAbstractItemView::doubleClicked, action, &QAction::trigger);
    return action;
}

void askForLabel(QWidget* parent, const QStringList& labels, const QString& current, bool isMultiLabel,
                 const std::function<void(const QString&)>& onAccepted)
{
    auto* dialog = new FormDialog(parent, DocumentGrid::tr("Correct the label"));
    QComboBox* choice = dialog->addRow(DocumentGrid::tr("&Label"), comboBox("correctedLabel", labels));
    choice->setEditable(true);
    choice->setInsertPolicy(QComboBox::NoInsert);
    choice->setCurrentText(current);
    choice->lineEdit()->selectAll();
    choice->setFocus();
    if (isMultiLabel)
        dialog->addRow(withRole("muted", paragraph(DocumentGrid::tr("Put a “;” between several labels."))));
    dialog->openThen([=] { onAccepted(choice->currentText().simplified()); });
}

} // namespace rulewright::gui
