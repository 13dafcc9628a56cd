#pragma once

#include "app/gui/widgets/grid_view.h"

namespace rulewright::gui {

/// A table of a dataset's documents, in which labels can be corrected.
class DocumentGrid final : public GridView {
    Q_OBJECT
public:
    /// A table that cannot show a correction by itself gets a column for it.
    enum class Labels { Current, AsTheyWere };
    DocumentGrid(Context& context, const char* name, const QString& title, Order order, Labels labels);

    /// `idAt` gives each row's document. Nothing can be corrected unless the dataset is open.
    void setDocuments(Grid grid, qint64 datasetId, std::function<int(int row)> idAt);

private:
    [[nodiscard]] DatasetPointer dataset() const;
    void showGrid();
    void correct();

    Context& m_context;
    const Labels m_labels;
    Grid m_documents;
    qint64 m_datasetId = 0;
    std::function<int(int)> m_idAt;
    QAction* m_correct;
};

/// Gives a table the action “Correct the label”, on F2 and on a double click.
QAction* addCorrection(GridView* view, const std::function<void()>& correct);
/// The user chooses one of the labels, or types another or several.
void askForLabel(QWidget* parent, const QStringList& labels, const QString& current, bool isMultiLabel,
                 const std::function<void(const QString&)>& onAccepted);

} // namespace rulewright::gui
