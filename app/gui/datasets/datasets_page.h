#pragma once

#include "app/gui/widgets/page.h"

class QListWidget;
class QStackedWidget;

namespace rulewright::gui {

class DatasetView;

class DatasetsPage final : public Page {
    Q_OBJECT
public:
    explicit DatasetsPage(Context& context);

    void chooseFile();
    void chooseFolder();
    /// Previews each in turn.
    void importFiles(QStringList paths);

protected:
    void refresh() override;

private:
    void appendFile();
    void rename();
    void editClasses();

    QListWidget* m_list;
    DatasetView* m_view;
    QStackedWidget* m_stack;
    QPushButton* m_undo;
    QPushButton* m_next;
};

} // namespace rulewright::gui
