#pragma once

#include "app/gui/widgets/context.h"

class QMenu;

namespace rulewright::gui {

// The theme, the language and the layout belong to the user, and are kept apart from any workspace.

/// It also applies the theme that was last chosen.
void addThemeMenu(QMenu* parent);

/// Empty to follow the system.
[[nodiscard]] QString chosenLanguage();
/// `restart` is called if the user wants the new language at once.
void addLanguageMenu(QMenu* parent, QWidget* window, const std::function<void()>& restart);

/// The window's size and place, and the state of its named splitters, tabs and sidebar.
void saveLayout(const QWidget& window);
/// Returns false if none was saved.
bool restoreLayout(QWidget& window);

/// The seed and the memory budget, which belong to the workspace.
void editSettings(Workspace& workspace, QWidget* parent);

} // namespace rulewright::gui
