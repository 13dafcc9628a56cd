#include "app/gui/datasets/datasets_page.h"

#include "app/gui/datasets/dataset_view.h"
#include "app/gui/datasets/import_dialog.h"
#include "app/gui/widgets/parts.h"
#include "core/base/spelling.h"
#include "core/dataset/samples.h"

#include <QListWidget>
#include <QStackedWidget>

namespace rulewright::gui {
namespace {

bool wantsLabels(const DatasetPointer& dataset)
{
    return dataset && dataset->data.unlabelled->texts.size() > dataset->data.size();
}

} // namespace

DatasetsPage::DatasetsPage(Context& context)
    : Page(context, tr("Datasets"), tr("Drop a file or folder of text on this window, or start with a sample."))
    , m_list(new QListWidget)
    , m_view(new DatasetView(context))
    , m_stack(stack())
    , m_undo(button({}, "undoDatasetChange"))
    , m_next(withRole("primary", button(tr("&Get a recommendation"), "toRecommend")))
{
    m_list->setObjectName("datasetList");
    m_list->setAccessibleName(tr("Open datasets"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(3);
    QPushButton* import = button(tr("&Import a file…"), "import");
    QPushButton* firstImport = withRole("primary", button(tr("Import a file…"), "firstImport"));
    QPushButton* renamer = button(tr("Re&name…"), "renameDataset");
    QPushButton* remover = button(tr("&Remove"), "removeDataset");
    QPushButton* classEditor = button(tr("Rename or merge &classes…"), "editClasses");
    QPushButton* appender = button(tr("&Append a file…"), "appendFile");
    appender->setToolTip(tr("Add new documents and corrected labels. Rows that the dataset has are not repeated."));
    remover->setToolTip(tr("Take the dataset out of the workspace. Its file stays as it is."));

    QWidget* side = panel(vbox({Growing{m_list}, appender, classEditor, hbox({renamer, remover})}));
    side->setFixedWidth(16 * fontMetrics().height());
    m_stack->addWidget(
        placeholder(tr("Drop a file here"), tr("It needs a column of text. Labels can come later."), firstImport));
    m_stack->addWidget(panel(hbox({side, Growing{m_view}})));
    setBody(hbox({m_undo, import, m_next}), vbox({m_stack}));

    connect(import, &QPushButton::clicked, this, &DatasetsPage::chooseFile);
    connect(firstImport, &QPushButton::clicked, this, &DatasetsPage::chooseFile);
    connect(appender, &QPushButton::clicked, this, &DatasetsPage::appendFile);
    connect(m_undo, &QPushButton::clicked, &workspace(), &Workspace::undo);
    connect(renamer, &QPushButton::clicked, this, &DatasetsPage::rename);
    connect(classEditor, &QPushButton::clicked, this, &DatasetsPage::editClasses);
    connect(remover, &QPushButton::clicked, this, [this] { workspace().remove(workspace().current()); });
    connect(m_next, &QPushButton::clicked, this, [this, &context] {
        emit context.pageRequested(wantsLabels(workspace().current()) ? PageId::Label : PageId::Train);
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            workspace().setCurrent(workspace().datasets()[row]);
    });
    connect(&workspace(), &Workspace::datasetsChanged, this, &DatasetsPage::markStale);
    connect(&workspace(), &Workspace::currentChanged, this, &DatasetsPage::markStale);
}

void DatasetsPage::chooseFile()
{
    context().chooseFilesToOpen(this, tr("Import a dataset"), tableFileFilter(),
                                std::bind_front(&DatasetsPage::importFiles, this));
}

void DatasetsPage::chooseFolder()
{
    context().chooseFolder(this, tr("Import a folder that has a folder for each class"),
                           [this](const QString& path) { importFiles({path}); });
}

void DatasetsPage::appendFile()
{
    context().chooseFileToOpen(this, tr("Append a file"), tableFileFilter(),
                               [this, target = workspace().current()](const QString& path) {
                                   (new ImportDialog(context(), path, target, this))->open();
                               });
}

void DatasetsPage::importFiles(QStringList paths)
{
    if (paths.isEmpty())
        return;
    auto* dialog = new ImportDialog(context(), paths.takeFirst(), nullptr, this);
    connect(dialog, &QDialog::finished, this, [this, paths] { importFiles(paths); });
    dialog->open();
}

void DatasetsPage::refresh()
{
    const std::vector<DatasetPointer>& datasets = workspace().datasets();
    const QSignalBlocker blocker(m_list);
    while (m_list->count() > std::ssize(datasets))
        delete m_list->takeItem(0);
    for (int row = 0; row < std::ssize(datasets); ++row) {
        const Dataset& dataset = datasets[row]->data;
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(workspace().nameOf(datasets[row]) + u'\n'
                      + tr("%L1 documents, %L2 classes")
                            .arg(dataset.size() + dataset.unlabelled->texts.size())
                            .arg(dataset.labelNames().size()));
        item->setToolTip(
            plainToolTip(isSample(dataset) ? tr("A sample: definitions from WordNet 3.0") : dataset.origin->path));
        if (datasets[row] == workspace().current())
            m_list->setCurrentRow(row);
    }
    m_stack->setCurrentIndex(datasets.empty() ? 0 : 1);
    const std::optional<QString> undoable = workspace().undoable();
    m_undo->setVisible(undoable.has_value());
    m_undo->setText(tr("&Undo: restore %1").arg(plainCaption(excerpt(undoable.value_or(QString()), 20))));
    m_next->setText(wantsLabels(workspace().current()) ? tr("&Give labels") : tr("&Get a recommendation"));
    m_next->setEnabled(!datasets.empty());
    if (workspace().current())
        m_view->setDataset(workspace().current());
}

void DatasetsPage::rename()
{
    const DatasetPointer dataset = workspace().current();
    auto* dialog = new FormDialog(this, tr("Rename the dataset"));
    auto* name = dialog->addRow(tr("&Name"), new QLineEdit(workspace().nameOf(dataset)));
    name->selectAll();
    dialog->openThen([=, this] { workspace().rename(dataset, name->text()); });
}

void DatasetsPage::editClasses()
{
    const DatasetPointer dataset = workspace().current();
    const auto relabel = [=, this](const QStringList& names) {
        context().jobs.run(
            tr("Changing the classes"), this,
            [=, store = workspace().store(), name = workspace().nameOf(dataset)](const Work& work) {
                Dataset edited = dataset->data.relabelled(names);
                edited.name = name;
                return storeDataset(*store, std::move(edited), work, dataset->id);
            },
            [=, this](const DatasetPointer& edited) { workspace().replace(dataset, edited); });
    };
    editTexts(this, tr("Rename or merge classes"),
              tr("Classes that get the same name merge. An empty name drops the class. The file stays as it is."),
              {tr("Class"), tr("New name")}, dataset->data.labelNames(), dataset->data.labelNames(), relabel);
}

} // namespace rulewright::gui
