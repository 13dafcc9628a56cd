#pragma once

#include "app/gui/widgets/parts.h"

class QUndoStack;

/// The small buttons above a rule editor. Their keys work wherever `owner` is on screen.
namespace rulewright::gui {

QToolButton* addTool(QWidget* owner, QBoxLayout* bar, const QString& text, const char* name, const QKeySequence& keys,
                     const std::function<void()>& act);
void addHistoryTools(QWidget* owner, QBoxLayout* bar, QUndoStack* history);

} // namespace rulewright::gui
