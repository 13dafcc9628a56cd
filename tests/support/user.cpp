#include "tests/support/user.h"

#include "app/gui/widgets/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTextEdit>

namespace rulewright::testing {
namespace {

void waitUntil(const std::function<bool()>& condition, const std::string& what)
{
    constexpr int patience = 120'000;
    if (!QTest::qWaitFor(condition, patience)) {
        qWarning("Gave up waiting for %s", what.c_str());
        throw std::runtime_error(what);
    }
}

} // namespace

User::User()
{
    qputenv("XDG_DATA_HOME", m_home.path("data").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_home.path("settings"));
    QApplication::setOrganizationName(u"Rulewright"_s);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::English);
    restart();
}

void User::restart()
{
    m_window.reset();
    m_window = std::make_unique<gui::MainWindow>();
    gui::applyColourScheme(qEnvironmentVariableIsSet("RULEWRIGHT_DARK") ? gui::ColourScheme::Dark
                                                                        : gui::ColourScheme::Light);
    m_window->resize(1366, 700); // What a title bar and a task bar leave.
    m_window->show();
    activate();
}

void User::activate()
{
    m_window->activateWindow();
    waitUntil([this] { return m_window->isActiveWindow(); }, "the window");
}

QString User::read(const char* name)
{
    QWidget* widget = find(name);
    const QVariant plain = widget->property("plainText");
    return (plain.isValid() ? plain : widget->property("text")).toString();
}

void User::click(const char* name)
{
    auto* button = find<QAbstractButton>(name);
    waitUntil([=] { return button->isEnabled(); }, name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void User::type(const char* name, const QString& text)
{
    QWidget* field = find(name);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    for (const QChar letter : text) {
        if (letter == u'\n')
            QTest::keyClick(field, Qt::Key_Return);
        else
            QTest::keyClicks(field, letter);
    }
}

void User::choose(const char* comboBox, const QString& partOfItem)
{
    auto* box = find<QComboBox>(comboBox);
    waitUntil([&] { return box->findText(partOfItem, Qt::MatchContains) >= 0; }, partOfItem.toStdString());
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(partOfItem, Qt::MatchContains), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void User::openTab(const char* tabs, int index)
{
    QTabBar* bar = find<QTabWidget>(tabs)->tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

void User::openPage(gui::PageId page)
{
    auto* sidebar = find<QListWidget>("sidebar");
    const QRect entry = sidebar->visualItemRect(m_window->entryOf(page));
    QTest::mouseClick(sidebar->viewport(), Qt::LeftButton, {}, entry.center());
}

void User::trigger(const char* action)
{
    m_window->findChild<QAction*>(QString::fromUtf8(action))->trigger();
}

void User::chooseFile(const QString& path)
{
    const QPointer<QWidget> name = find("fileNameEdit");
    qobject_cast<QLineEdit*>(name)->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    waitUntil([&] { return name.isNull() || !name->isVisible(); }, "the file dialog to close");
}

void User::acceptDialog()
{
    waitUntil([] { return QApplication::activeModalWidget() != nullptr; }, "a dialog");
    qobject_cast<QDialog*>(QApplication::activeModalWidget())->accept();
}

void User::waitForJobs()
{
    waitUntil([this] { return m_window->context().jobs.current() == nullptr; }, "the jobs");
}

void User::importFile(const QString& path)
{
    click("import");
    chooseFile(path);
    click("confirmImport");
    waitForJobs();
}

void User::screenshot(const char* name, QWidget* widget)
{
    const QString folder = qEnvironmentVariable("RULEWRIGHT_SCREENSHOTS");
    if (!folder.isEmpty()) {
        QTest::qWait(200);
        (widget != nullptr ? widget : m_window.get())->grab().save(u"%1/%2.png"_s.arg(folder, QString::fromUtf8(name)));
    }
}

QWidget* User::findVisible(const char* name, const QMetaObject& type)
{
    QWidget* found = nullptr;
    const auto search = [&] {
        for (QWidget* widget : m_window->findChildren<QWidget*>(QString::fromUtf8(name))) {
            if (widget->isVisible() && widget->metaObject()->inherits(&type))
                found = widget;
        }
        return found != nullptr;
    };
    waitUntil(search, name);
    return found;
}

} // namespace rulewright::testing
