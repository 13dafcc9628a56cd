#pragma once

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/grid_view.h"

class QListWidget;

namespace rulewright::gui {

/// Previews a file with the guessed columns, all of which can be changed, and adds it to the workspace.
class ImportDialog final : public QDialog {
    Q_OBJECT
public:
    ImportDialog(Context& context, QString path, QWidget* parent);

    void reject() override;

private:
    void read();
    void showSheet(std::shared_ptr<const Sheet> sheet, const std::vector<int>& text, std::optional<int> labels);
    void showChoice();
    void showProblem(const QString& message);
    void import();
    [[nodiscard]] Columns chosenColumns() const;

    Context& m_context;
    const QString m_path;
    std::shared_ptr<const Sheet> m_sheet;
    JobQueue::Ticket m_job = 0;
    QComboBox* m_delimiter;
    QComboBox* m_header;
    QListWidget* m_text;
    QComboBox* m_label;
    GridView* m_preview;
    QLabel* m_summary;
    QLabel* m_problem;
    QPushButton* m_import;
};

} // namespace rulewright::gui
