#include "app/gui/models/models_page.h"

#include "app/gui/widgets/forms.h"

namespace rulewright::gui {
namespace {

QString dateOf(const ModelEntry& model)
{
    return model.created.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss");
}

std::vector<GridCell> cellsOf(const ModelEntry& model, int documents, double accuracy, double macroF1)
{
    return {{dateOf(model)},
            {model.dataset},
            {methodLabel(model.method)},
            GridCell::count(documents),
            GridCell::fixed(accuracy, 3),
            GridCell::fixed(macroF1, 3)};
}

std::vector<GridColumn> modelColumns(const QString& countTitle)
{
    return {{ModelsPage::tr("Trained")},          {ModelsPage::tr("Dataset")},
            {ModelsPage::tr("Method"), {}, true}, {countTitle},
            {ModelsPage::tr("Accuracy")},         {ModelsPage::tr("Macro F1")}};
}

} // namespace

ModelsPage::ModelsPage(Context& context)
    : Page(context, tr("Models"),
           tr("Every model that you train is kept here. Score an old one on new documents, or compare several."))
    , m_models(new GridView(context, "models", tr("Models")))
    , m_dataset(comboBox("comparisonDataset", {}, 24))
    , m_use(withRole("primary", button(tr("&Use this model"), "useModel")))
    , m_compare(button(tr("&Score"), "compareModels"))
    , m_remove(button(tr("&Delete…"), "deleteModels"))
    , m_basis(withRole("muted", paragraph({}, "comparisonBasis")))
    , m_comparison(new GridView(context, "modelComparison", tr("Comparison of models")))
{
    m_models->setEmptyText(tr("No models yet. Train one on the Train page."));
    m_comparison->setEmptyText(tr("Select one model or several, choose a dataset, and press Score."));
    setBody(
        hbox({m_remove, m_use}),
        vbox({Growing{m_models, 3},
              hbox({labelFor(m_dataset, tr("Score the selected models &on")), m_dataset, m_compare, Growing{m_basis}}),
              Growing{m_comparison, 2}}));

    connect(m_models, &GridView::selectedRowsChanged, this, &ModelsPage::enableActions);
    connect(m_use, &QPushButton::clicked, this, &ModelsPage::use);
    connect(m_compare, &QPushButton::clicked, this, &ModelsPage::compare);
    connect(m_remove, &QPushButton::clicked, this, &ModelsPage::remove);
    for (const auto change : {&Workspace::modelsChanged, &Workspace::datasetsChanged, &Workspace::currentChanged})
        connect(&workspace(), change, this, &ModelsPage::markStale);
}

void ModelsPage::refresh()
{
    m_shown.assign(workspace().models().rbegin(), workspace().models().rend());
    std::vector<std::vector<GridCell>> rows;
    for (const ModelEntry& model : m_shown)
        rows.push_back(cellsOf(model, model.documents, model.accuracy, model.macroF1));
    m_models->setGrid(Grid::of(modelColumns(tr("Documents")), std::move(rows)));
    m_models->selectGridRow(0);
    m_comparison->setGrid({});
    m_basis->clear();
    listDatasets(m_dataset);
    enableActions();
}

std::vector<ModelEntry> ModelsPage::selected() const
{
    std::vector<ModelEntry> models;
    for (const int row : m_models->selectedRows())
        models.push_back(m_shown[row]);
    return models;
}

void ModelsPage::enableActions()
{
    const std::size_t count = m_models->selectedRows().size();
    m_use->setEnabled(count == 1);
    m_remove->setEnabled(count > 0);
    m_compare->setEnabled(count > 0 && m_dataset->count() > 0);
}

void ModelsPage::use()
{
    const ModelEntry entry = selected().front();
    const auto load = [store = workspace().store(), entry, encoder = workspace().settings().encoder](const Work&) {
        StoredModel stored = loadModel(*store, entry.id);
        stored.model = stored.model.preferringEncoder(encoder);
        return std::make_shared<const StoredModel>(std::move(stored));
    };
    context().jobs.run(tr("Opening the model"), this, load,
                       [this, entry](const std::shared_ptr<const StoredModel>& model) {
                           emit context().modelRequested(tr("%1, %2").arg(entry.dataset, dateOf(entry)), model);
                       });
}

void ModelsPage::compare()
{
    const std::vector<ModelEntry> models = selected();
    const DatasetPointer dataset = workspace().datasets()[m_dataset->currentIndex()];
    const auto run = [=, store = workspace().store()](const Work& work) {
        std::vector<qint64> ids(models.size());
        std::ranges::transform(models, ids.begin(), &ModelEntry::id);
        return compareModels(*store, ids, dataset->data, work);
    };
    context().jobs.run(tr("Scoring the models"), this, run, [=, this](const std::vector<Scores>& scores) {
        std::vector<std::vector<GridCell>> rows;
        for (std::size_t index = 0; index < models.size(); ++index)
            rows.push_back(
                cellsOf(models[index], scores[index].right, scores[index].accuracy(), scores[index].macroF1()));
        m_comparison->setGrid(Grid::of(modelColumns(tr("Right")), std::move(rows)));
        m_basis->setText(
            tr("Scored on %L1 of %L2 documents: those that people labelled, and no model here answers from memory.")
                .arg(scores.front().documents)
                .arg(dataset->data.size()));
    });
}

void ModelsPage::remove()
{
    const std::vector<ModelEntry> models = selected();
    auto* dialog = new FormDialog(this, tr("Delete models"));
    dialog->addRow(paragraph(
        tr("Delete the selected models (%L1) from the workspace? This cannot be undone.").arg(models.size())));
    dialog->openThen([this, models] {
        for (const ModelEntry& model : models)
            workspace().removeModel(model.id);
    });
}

} // namespace rulewright::gui
