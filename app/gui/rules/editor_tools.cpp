#include "app/gui/rules/editor_tools.h"

#include <QAction>
#include <QUndoStack>

namespace rulewright::gui {

QToolButton* addTool(QWidget* owner, QBoxLayout* bar, const QString& text, const char* name, const QKeySequence& keys,
                     const std::function<void()>& act)
{
    auto* tool = new QToolButton;
    QAction* action = owner->addAction(text, keys, owner, act);
    action->setToolTip(keys.isEmpty() ? text : u"%1 (%2)"_s.arg(text, keys.toString(QKeySequence::NativeText)));
    tool->setObjectName(name);
    tool->setDefaultAction(action);
    bar->addWidget(tool);
    return tool;
}

void addHistoryTools(QWidget* owner, QBoxLayout* bar, QUndoStack* history)
{
    QToolButton* undo = addTool(owner, bar, Tr::tr("Undo"), "undo", QKeySequence::Undo, [=] { history->undo(); });
    QToolButton* redo = addTool(owner, bar, Tr::tr("Redo"), "redo", QKeySequence::Redo, [=] { history->redo(); });
    for (QToolButton* tool : {undo, redo}) {
        tool->setAccessibleName(tool->text());
        tool->defaultAction()->setIconText(tool == undo ? u"↶"_s : u"↷"_s);
        tool->defaultAction()->setEnabled(false);
        QObject::connect(history, tool == undo ? &QUndoStack::canUndoChanged : &QUndoStack::canRedoChanged,
                         tool->defaultAction(), &QAction::setEnabled);
    }
}

} // namespace rulewright::gui
