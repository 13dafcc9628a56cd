#include "app/gui/widgets/instance_picker.h"

#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"

#include <QMenu>

namespace rulewright::gui {

InstancePicker::InstancePicker(Context& context)
    : m_context(context)
{
    setObjectName("instancePicker");
    const QString filter = tr("OR-Library files (*.txt)");
    auto* choices = new QMenu(this);
    for (const Domain& domain : domains()) {
        const QString problem = domain.term.id;
        for (const Term& family : domain.families) {
            choices
                ->addAction(tr("%1, %2: %3").arg(domain.term.name, family.name.toLower(), family.meaning), this,
                            [=, &context] {
                                context.openInstances({problem, {family.id}});
                            })
                ->setObjectName(problem + u'-' + family.id);
        }
        const auto open = [=, &context](const QStringList& paths) { context.openInstances({problem, paths}); };
        choices
            ->addAction(tr("%1, from files…").arg(domain.term.name), this,
                        [=, this, &context] { context.chooseFilesToOpen(this, tr("Open instances"), filter, open); })
            ->setObjectName(problem + u"-open"_s);
        choices->addSeparator();
    }
    QAction* saver = choices->addAction(tr("&Save the instances as…"), this, [=, this, &context] {
        const InstancesPointer set = context.workspace.instances();
        context.chooseFileToSave(
            this, tr("Save the instances"), set->name + u".txt"_s, filter, [=, &context](const QString& path) {
                context.save(path, [=](const Work&) { return set->domain->write(set->instances); });
            });
    });
    setMenu(choices);
    connect(choices, &QMenu::aboutToShow, saver,
            [=, &context] { saver->setEnabled(context.workspace.instances() != nullptr); });
    connect(&context.workspace, &Workspace::instancesChanged, this, &InstancePicker::showName);
    showName();
}

void InstancePicker::showName()
{
    constexpr int longestName = 32;
    const InstancesPointer& set = m_context.workspace.instances();
    setText(set ? plainCaption(excerpt(set->name, longestName)) : tr("Instances"));
    setToolTip(set ? tr("Instances to learn from: %L1. To test on: %L2.")
                         .arg(set->results.rowsOf(Group::Train).size())
                         .arg(set->results.rowsOf(Group::Test).size())
                   : QString());
}

} // namespace rulewright::gui
