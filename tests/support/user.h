#pragma once

#include "app/gui/main_window.h"
#include "tests/support/fixtures.h"

namespace rulewright::testing {

/// Works a real main window at 1366×768 by mouse and keyboard, with throwaway settings.
/// A step that cannot be done throws, which fails the test.
class User {
public:
    User();
    /// Ends the window without closing it, as a kill would, and shows a new one.
    void restart();
    /// Shortcuts need it after a dialog, since no window manager is there to do it.
    void activate();

    [[nodiscard]] gui::MainWindow& window() { return *m_window; }
    [[nodiscard]] Workspace& workspace() { return m_window->context().workspace; }

    /// Waits for a visible widget of that object name.
    template <typename Widget = QWidget>
    Widget* find(const char* name)
    {
        return qobject_cast<Widget*>(findVisible(name, Widget::staticMetaObject));
    }

    [[nodiscard]] QString read(const char* name);
    void click(const char* name);
    void type(const char* name, const QString& text);
    void choose(const char* comboBox, const QString& partOfItem);
    void openTab(const char* tabs, int index);
    void openPage(gui::PageId page);
    void trigger(const char* action);
    /// Types a path into the file dialog that is open.
    void chooseFile(const QString& path);
    void acceptDialog();
    void waitForJobs();
    void importFile(const QString& path);

    /// Saves NAME.png in the folder that RULEWRIGHT_SCREENSHOTS names, if it is set.
    void screenshot(const char* name, QWidget* widget = nullptr);

private:
    QWidget* findVisible(const char* name, const QMetaObject& type);

    Scratch m_home;
    std::unique_ptr<gui::MainWindow> m_window;
};

} // namespace rulewright::testing
