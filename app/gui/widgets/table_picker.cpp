#include "app/gui/widgets/table_picker.h"

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"
#include "core/table/join.h"
#include "core/table/table_csv.h"

#include <QMenu>

namespace rulewright::gui {

TablePicker::TablePicker(Context& context)
    : m_context(context)
{
    setObjectName("tablePicker");
    Workspace& workspace = context.workspace;
    auto* choices = new QMenu(this);
    for (const auto& table :
         {workspace.shippedTable(), workspace.recipeTable(), workspace.thesisTable(), workspace.teachingTable()})
        choices->addAction(table->name, this, [&workspace, table] { workspace.setTable(table); });
    QAction* own = choices->addAction({}, this, [&workspace] { workspace.setTable(workspace.ownTable()); });
    connect(choices, &QMenu::aboutToShow, own, [own, &workspace] {
        own->setVisible(workspace.ownTable() != nullptr);
        if (workspace.ownTable())
            own->setText(plainCaption(excerpt(workspace.ownTable()->name)));
    });
    choices->addSeparator();
    choices
        ->addAction(tr("&Open a results table…"), this,
                    [this] {
                        m_context.chooseFileToOpen(this, tr("Open a results table"), tableFileFilter(),
                                                   [this](const QString& path) { m_context.openTable(path); });
                    })
        ->setObjectName("openTable");
    choices->addAction(tr("Open an &ASlib scenario…"), this, [this] {
        m_context.chooseFolder(this, tr("Open an ASlib scenario"),
                               [this](const QString& path) { m_context.openTable(path); });
    });
    choices->addSeparator();
    choices
        ->addAction(tr("&Join your own columns…"), this,
                    [this] {
                        m_context.chooseFileToOpen(this, tr("Join feature_ and score_ columns"), tableFileFilter(),
                                                   std::bind_front(&TablePicker::join, this));
                    })
        ->setObjectName("joinColumns");
    choices->addAction(tr("Edit the &families…"), this, &TablePicker::editFamilies)->setObjectName("editFamilies");
    QAction* costs = choices->addAction(tr("Features &take time"));
    connect(costs, &QAction::triggered, this, [this](bool charges) {
        const auto table = m_context.workspace.table();
        m_context.adoptTable(tr("Changing the table"), [=](const Work&) {
            ResultsTable edited = table->table;
            edited.scenario.chargesFeatures = charges;
            return std::make_shared<const NamedTable>(NamedTable{table->name, std::move(edited), table->path});
        });
    });
    costs->setObjectName("featureCosts");
    costs->setCheckable(true);
    connect(&workspace, &Workspace::tableChanged, costs, [costs, &workspace] {
        const Scenario& scenario = workspace.table()->table.scenario;
        costs->setEnabled(!scenario.steps.empty());
        costs->setChecked(scenario.hasFeatureCosts());
    });
    costs->setEnabled(false);
    choices->addAction(tr("&Save the table as…"), this, [this] {
        const auto table = m_context.workspace.table();
        m_context.saveCsvAs(this, table->name, [table](const Work&) { return toCsv(table->table); });
    });
    setMenu(choices);
    connect(&workspace, &Workspace::tableChanged, this, &TablePicker::showName);
    showName();
}

void TablePicker::showName()
{
    constexpr int longestName = 24;
    const NamedTable& current = *m_context.workspace.table();
    setText(tr("Table: %1").arg(plainCaption(excerpt(current.name, longestName))));
    setToolTip(tr("Rows: %L1. Meta-features: %L2. Methods: %L3.")
                   .arg(current.table.rowCount())
                   .arg(current.table.features.size())
                   .arg(current.table.methods.size()));
}

void TablePicker::join(const QString& path)
{
    const auto table = m_context.workspace.table();
    m_context.jobs.run(
        tr("Joining the columns"), this, [=](const Work& work) { return joinColumns(table->table, path, work); },
        [=, this](JoinedTable joined) {
            m_context.adoptTable(tr("Joining the columns"),
                                 [edited = table->editedTo(std::move(joined.table))](const Work&) { return edited; });
            emit m_context.informed((QStringList{tr("The columns are joined.")} + joined.warnings).join(u' '));
        });
}

void TablePicker::editFamilies()
{
    const auto table = m_context.workspace.table();
    QMap<QString, QString> familyOf;
    for (const TableRow& row : table->table.rows)
        familyOf.insert(row.dataset, row.family);
    const auto apply = [=, this](const QStringList& families) {
        const QStringList datasets = familyOf.keys();
        ResultsTable edited = table->table;
        for (TableRow& row : edited.rows) {
            const QString& family = families[std::ranges::lower_bound(datasets, row.dataset) - datasets.begin()];
            row.family = family.isEmpty() ? row.dataset : family;
        }
        m_context.adoptTable(tr("Changing the families"),
                             [changed = table->editedTo(std::move(edited))](const Work&) { return changed; });
    };
    editTexts(this, tr("Families"),
              tr("Give datasets from one source the same family. Validation leaves a family out whole."),
              {tr("Dataset"), tr("Family")}, familyOf.keys(), familyOf.values(), apply);
}

} // namespace rulewright::gui
