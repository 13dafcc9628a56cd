#include "app/gui/preferences.h"

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/base/language.h"

#include <QActionGroup>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>

namespace rulewright::gui {
namespace {

constexpr auto schemeKey = "colourScheme";
constexpr auto languageKey = "language";
constexpr auto geometryKey = "geometry";

/// Calls `visit` with each part of the window that the user can arrange, and its key in the settings.
template <typename Part>
void forEachNamed(const QWidget& window, const std::function<void(Part&, const QString&)>& visit)
{
    for (Part* part : window.findChildren<Part*>(QRegularExpression(u"^sidebar$|Tabs$|Views$|Splitter$"_s)))
        visit(*part, u"layout/"_s + part->objectName());
}

/// In its own words, so that one who cannot read the present language finds it.
QString ownNameOf(const QString& code)
{
    return code == "es"_L1 ? u"Español (traducido por un modelo)"_s
                           : QLocale::languageToString(QLocale(code).language());
}

} // namespace

void addThemeMenu(QMenu* parent)
{
    QMenu* menu = parent->addMenu(Tr::tr("&Theme"));
    auto* group = new QActionGroup(menu);
    for (const auto& [scheme, name] : {std::pair{ColourScheme::System, Tr::tr("As the &system")},
                                       {ColourScheme::Light, Tr::tr("&Light")},
                                       {ColourScheme::Dark, Tr::tr("&Dark")}}) {
        QAction* action = menu->addAction(name, menu, [chosen = scheme] {
            QSettings().setValue(schemeKey, static_cast<int>(chosen));
            applyColourScheme(chosen);
        });
        group->addAction(action)->setCheckable(true);
        if (QSettings().value(schemeKey).toInt() == static_cast<int>(scheme))
            action->trigger();
    }
}

QString chosenLanguage()
{
    return QSettings().value(languageKey).toString();
}

void addLanguageMenu(QMenu* parent, QWidget* window, const std::function<void()>& restart)
{
    QMenu* menu = parent->addMenu(Tr::tr("&Language"));
    auto* group = new QActionGroup(menu);
    for (const QString& code : QStringList{QString()} + languageCodes()) {
        QAction* action = menu->addAction(code.isEmpty() ? Tr::tr("As the &system") : ownNameOf(code), window, [=] {
            QSettings().setValue(languageKey, code);
            auto* box = new QMessageBox(QMessageBox::Question, Tr::tr("Language"),
                                        Tr::tr("The language changes when Rulewright starts again. Restart it now?"),
                                        QMessageBox::Yes | QMessageBox::No, window);
            box->setObjectName("restartQuestion");
            box->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, window, restart,
                             Qt::QueuedConnection);
            box->open();
        });
        action->setObjectName(u"language_"_s + code);
        group->addAction(action)->setCheckable(true);
        action->setChecked(code == chosenLanguage());
    }
}

void saveLayout(const QWidget& window)
{
    QSettings settings;
    settings.setValue(geometryKey, window.saveGeometry());
    forEachNamed<QSplitter>(window,
                            [&](QSplitter& part, const QString& key) { settings.setValue(key, part.saveState()); });
    forEachNamed<QTabWidget>(
        window, [&](QTabWidget& part, const QString& key) { settings.setValue(key, part.currentIndex()); });
    forEachNamed<QListWidget>(
        window, [&](QListWidget& part, const QString& key) { settings.setValue(key, part.currentRow()); });
}

bool restoreLayout(QWidget& window)
{
    const QSettings settings;
    forEachNamed<QSplitter>(
        window, [&](QSplitter& part, const QString& key) { part.restoreState(settings.value(key).toByteArray()); });
    forEachNamed<QTabWidget>(
        window, [&](QTabWidget& part, const QString& key) { part.setCurrentIndex(settings.value(key).toInt()); });
    forEachNamed<QListWidget>(window, [&](QListWidget& part, const QString& key) {
        QListWidgetItem* item = part.item(settings.value(key).toInt());
        if (item != nullptr && item->flags().testFlag(Qt::ItemIsSelectable)) // The title of a group is not.
            part.setCurrentItem(item);
    });
    return window.restoreGeometry(settings.value(geometryKey).toByteArray());
}

void editSettings(Workspace& workspace, QWidget* parent)
{
    constexpr int megabyteBits = 20;
    constexpr int most = std::numeric_limits<int>::max();
    const Settings now = workspace.settings();
    auto* dialog = new FormDialog(parent, Tr::tr("Settings"));
    QSpinBox* seed = dialog->addRow(Tr::tr("&Seed"), spinBox("seed", 0, most, static_cast<int>(now.seed)));
    dialog->addRow(withRole("muted", paragraph(Tr::tr("It decides the split and every random choice in training."))));
    QSpinBox* budget =
        dialog->addRow(Tr::tr("&Memory budget in MB"),
                       spinBox("memoryBudget", 0, most, static_cast<int>(now.memoryBudget >> megabyteBits)));
    dialog->addRow(withRole(
        "muted",
        paragraph(Tr::tr("With less, methods take turns and get slower. One that cannot fit at all is left out."))));
    dialog->openThen([=, &workspace] {
        workspace.setSettings(
            {static_cast<std::uint64_t>(seed->value()), std::int64_t{budget->value()} << megabyteBits, now.encoder});
    });
}

} // namespace rulewright::gui
