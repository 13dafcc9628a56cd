#pragma once

#include "app/gui/datasets/reading_form.h"
#include "app/gui/widgets/grid_view.h"

class QListWidget;

namespace rulewright::gui {

/// Previews a file with the guessed columns, all of which can be changed, and adds it to the workspace.
class ImportDialog final : public QDialog {
    Q_OBJECT
public:
    /// With a `target`, the file is appended to that dataset.
    ImportDialog(Context& context, QString path, DatasetPointer target, QWidget* parent);

    void reject() override;

private:
    void read();
    void showSheet(std::shared_ptr<const Sheet> sheet, const std::vector<int>& text, const std::vector<int>& labels,
                   std::vector<int> indicators);
    void showChoice();
    void showProblem(const QString& message);
    void import();
    void setImporting(bool importing);
    [[nodiscard]] LabelFormat chosenFormat() const;
    [[nodiscard]] Columns chosenColumns() const;

    Context& m_context;
    const QString m_path;
    const DatasetPointer m_target;
    std::shared_ptr<const Sheet> m_sheet;
    std::vector<int> m_indicators; ///< If there are any, they are a choice after the columns.
    JobQueue::Ticket m_job = 0;
    bool m_isImporting = false;
    ReadingForm* m_reading;
    QListWidget* m_text;
    QComboBox* m_label;
    QComboBox* m_several;
    QCheckBox* m_keepCase;
    GridView* m_preview;
    QLabel* m_summary;
    QLabel* m_problem;
    QPushButton* m_import;
};

} // namespace rulewright::gui
