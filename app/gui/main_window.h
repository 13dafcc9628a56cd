#pragma once

#include "app/gui/widgets/context.h"

#include <QMainWindow>

class QListWidget;
class QListWidgetItem;
class QStackedWidget;

namespace rulewright::gui {

class CourseMenu;
class DatasetsPage;
class ManualWindow;
class Page;
class WorkspaceMenu;

/// The sidebar, the pages, the menus and the job bar.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Context& context() { return m_context; }
    /// Reopens the last workspace, or the one among `paths`, and opens the others.
    void start(const QStringList& paths = {});
    void openSamples();
    /// Rules, models, lessons and homework open on their pages, and anything else is offered for import.
    void openFiles(const QStringList& paths);
    [[nodiscard]] bool wantsRestart() const { return m_restarts; }
    /// In the sidebar.
    [[nodiscard]] QListWidgetItem* entryOf(PageId page) const { return m_entries[static_cast<int>(page)]; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPage(Page* page, const QString& icon);
    void addGroup(const QString& title);
    void showPage(PageId page);
    void showTitle();
    void addMenus();
    void setProjecting(bool projecting);
    void showManual();
    void showAbout();
    void restyle();

    Context m_context;
    QListWidget* m_sidebar;
    QList<QListWidgetItem*> m_entries; ///< Of the pages, without the titles of their groups.
    QStackedWidget* m_pages;
    DatasetsPage* m_datasets;
    WorkspaceMenu* m_workspaces = nullptr;
    CourseMenu* m_course = nullptr;
    ManualWindow* m_manual = nullptr;
    const QFont m_normalFont;
    bool m_projecting = false;
    int m_pagesConfirmed = 0; ///< While closing: the user has answered for these.
    bool m_restarts = false;
};

} // namespace rulewright::gui
