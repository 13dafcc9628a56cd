#include "app/gui/train/train_page.h"

#include "app/gui/train/explanation_view.h"
#include "app/gui/train/labelling_view.h"
#include "app/gui/train/model_view.h"
#include "app/gui/train/training_form.h"
#include "app/gui/train/training_report.h"
#include "app/gui/widgets/reports.h"
#include "core/dataset/samples.h"
#include "core/model/model_file.h"

#include "core/encode/catalogue.h"
#include "core/encode/download.h"
#include <QFileInfo>
#include <QFormLayout>
#include <QStackedWidget>

namespace rulewright::gui {
namespace {

std::shared_ptr<const Dataset> documentsIn(const DatasetPointer& dataset)
{
    return {dataset, &dataset->data};
}

} // namespace

TrainPage::TrainPage(Context& context)
    : Page(context, tr("Train"), tr("See which method the rules pick and why, train it, and label new documents."))
    , m_dataset(comboBox("recommendDataset"))
    , m_rules(comboBox("recommendRules"))
    , m_pick(heading({}, 1.15, "recommendedMethod"))
    , m_basis(withRole("muted", paragraph({}, "recommendationBasis")))
    , m_explanation(new ExplanationView)
    , m_retry(button(tr("Try &again"), "retryRecommendation"))
    , m_getEncoder(button({}, "getEncoder"))
    , m_form(new TrainingForm(context))
    , m_report(button(tr("Save a re&port…"), "reportRecommendation"))
    , m_results(stack())
    , m_model(new ModelView(context))
{
    QPushButton* rulesEditor = button(tr("E&dit"), "editRulesInForce");
    QPushButton* rulesOpener = button(tr("Op&en…"), "openRules");
    QPushButton* modelOpener = button(tr("&Open a saved model…"), "openModel");
    auto* choices = new QFormLayout;
    choices->addRow(tr("Dataset"), m_dataset);
    choices->addRow(labelFor(m_rules, tr("&Rules")), hbox({Growing{m_rules}, rulesEditor, rulesOpener}));
    QWidget* advice = panel(
        vbox({choices, Growing{card(vbox({m_pick, m_basis, m_retry, Growing{m_explanation}, m_getEncoder}))}, m_form}));
    m_results->addWidget(placeholder(tr("No model of this dataset yet"),
                                     tr("Press Train. The model is scored on documents that it has not seen, and "
                                        "fitted on the whole dataset.")));
    m_results->addWidget(m_model);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBody(hbox({m_report, modelOpener}), hbox({Growing{advice, 2}, Growing{m_results, 3}}));

    connect(m_dataset, &QComboBox::currentIndexChanged, this,
            [this](int index) { workspace().setCurrent(workspace().datasets()[index]); });
    connect(m_rules, &QComboBox::currentIndexChanged, &workspace(), &Workspace::setActiveRules);
    connect(m_retry, &QPushButton::clicked, this, &TrainPage::refresh);
    connect(m_getEncoder, &QPushButton::clicked, this, &TrainPage::getEncoder);
    connect(m_form, &TrainingForm::methodChanged, this, &TrainPage::markStale);
    connect(m_form, &TrainingForm::trainRequested, this, [this] { confirmDiscard([this] { train(); }); });
    connect(&context, &Context::trainingRequested, this, [this, &context](const QString& id) {
        m_trainsWhenPlanned = true;
        m_form->chooseMethod(id);
        markStale();
        emit context.pageRequested(PageId::Train);
    });
    connect(m_model, &ModelView::learningRequested, this, &TrainPage::learnFromDataset);
    connect(m_report, &QPushButton::clicked, this, &TrainPage::saveReport);
    connect(&workspace(), &Workspace::opened, this, [this] { m_resultsFor = -1; });
    connect(&context, &Context::modelRequested, this,
            [this](const QString& name, const std::shared_ptr<const StoredModel>& stored) {
                showSavedModel(
                    {name, {stored, &stored->model}, {stored, stored->assessment ? &*stored->assessment : nullptr}});
            });
    connect(rulesEditor, &QPushButton::clicked, this,
            [this, &context] { emit context.editRequested(workspace().rulesInForce()); });
    connect(rulesOpener, &QPushButton::clicked, this, &TrainPage::openRules);
    connect(modelOpener, &QPushButton::clicked, this, [this, &context] {
        context.chooseFileToOpen(this, tr("Open a model"), tr("Models (*.rwmodel)"),
                                 std::bind_front(&TrainPage::openModel, this));
    });
    connect(&context, &Context::modelFileRequested, this, &TrainPage::openModel);
    connect(&workspace(), &Workspace::datasetsChanged, this, &TrainPage::listChoices);
    for (const auto change : {&Workspace::currentChanged, &Workspace::rulesChanged, &Workspace::settingsChanged})
        connect(&workspace(), change, this, &TrainPage::markStale);
}

bool TrainPage::hasUnsavedWork() const
{
    return m_model->labelling().hasUnsavedRows();
}

void TrainPage::confirmDiscard(const std::function<void()>& proceed)
{
    m_model->labelling().confirmDiscard(proceed);
}

void TrainPage::refresh()
{
    listChoices();
    context().jobs.abandon(m_planning);
    const DatasetPointer dataset = workspace().current();
    if (const qint64 id = dataset ? dataset->id : 0; std::exchange(m_resultsFor, id) != id)
        showLatestModel();
    if (dataset)
        return plan();
    m_planned.reset();
    showHeadline(tr("No dataset"), tr("Import a file on the Datasets page first."));
}

void TrainPage::listChoices()
{
    listDatasets(m_dataset);
    QStringList names;
    for (const NamedRules& rules : workspace().ruleSets())
        names.append(rules.name);
    refill(m_rules, names, workspace().activeRules());
}

void TrainPage::plan()
{
    const DatasetPointer dataset = workspace().current();
    const TrainingOptions options = m_form->options();
    const bool isSplit = m_planned && m_planned->dataset == dataset
        && m_planned->plan.options.settings.seed == options.settings.seed
        && m_planned->plan.options.heldOutRows == options.heldOutRows;
    const auto run = [=, earlier = isSplit ? m_planned->prepared : nullptr,
                      name = workspace().rulesInForce().name](const Work& work) {
        const auto prepared = earlier ? earlier : prepare(documentsIn(dataset), options, work.step(0.0, 0.5));
        return Planned{dataset, prepared, planTraining(*prepared, options, work.step(0.5, 1.0)), name};
    };
    const auto keep = [this](Planned planned) {
        m_planned = std::move(planned);
        showPlan();
        if (std::exchange(m_trainsWhenPlanned, false))
            confirmDiscard([this] { train(); });
    };
    showHeadline(tr("Measuring the dataset…"));
    m_planning = context().jobs.run(tr("Recommending"), this, run, keep, [this](const QString& failure) {
        m_trainsWhenPlanned = false;
        showHeadline(failure.isEmpty() ? tr("Cancelled") : tr("No recommendation"), failure);
        m_retry->setVisible(failure.isEmpty());
    });
}

void TrainPage::showPlan()
{
    const TrainingPlan& plan = m_planned->plan;
    const Recipe& pick = plan.pick();
    QStringList basis{pick.definition() == pick.id ? pick.id : u"%1 = %2"_s.arg(pick.id, pick.definition())};
    if (!plan.advice)
        basis.append(tr("You chose this method."));
    if (std::ranges::count(plan.candidates, Role::Rival, &Candidate::role) > 0)
        basis.append(tr("It will race against %L1 others.")
                         .arg(std::ranges::count(plan.candidates, Role::Rival, &Candidate::role)));
    if (pick.isAvailable(plan.options.settings))
        basis.append(tr("Training takes about %1.").arg(shownDuration(plan.seconds)));
    showHeadline(pick.name, basis.join(u'\n'));
    m_explanation->setRecommendation(plan.advice);
    const QString missing = plan.missingEncoder();
    m_getEncoder->setText(tr("&Get the encoder %1").arg(describeDownload(missing)));
    m_getEncoder->setToolTip(tr("It is downloaded once from huggingface.co. Your texts stay on this computer."));
    m_getEncoder->setVisible(!missing.isEmpty());
    m_report->setEnabled(true);
    m_form->setReady(true);
}

void TrainPage::showHeadline(const QString& title, const QString& detail)
{
    m_pick->setText(title);
    m_basis->setText(detail);
    m_explanation->setRecommendation({});
    m_retry->hide();
    m_report->setEnabled(false);
    m_getEncoder->hide();
    m_form->setReady(false);
}

void TrainPage::getEncoder()
{
    m_getEncoder->setEnabled(false);
    context().jobs.run(
        tr("Getting the encoder"), this,
        [name = m_planned->plan.missingEncoder()](const Work& work) { return downloadEncoder(name, work); },
        [this](const QString& name) {
            m_getEncoder->setEnabled(true);
            emit workspace().settingsChanged();
            emit context().informed(tr("%1 is installed.").arg(name));
        },
        [this](const QString& failure) {
            m_getEncoder->setEnabled(true);
            if (!failure.isEmpty())
                emit context().failed(failure);
        });
}

void TrainPage::train()
{
    if (!m_planned || m_planned->dataset != workspace().current()) // It has changed while a question was open.
        return;
    const auto run = [planned = *m_planned, name = workspace().nameOf(m_planned->dataset),
                      store = workspace().store()](const Work& work) {
        const auto training =
            std::make_shared<const Training>(rulewright::train(planned.prepared, planned.plan, work.step(0.0, 0.95)));
        // What a cancelled training had found is kept too, so nothing below stops.
        const auto assessment = std::make_shared<const Assessment>(Assessment::of(*training, name, planned.rulesName));
        // A model that the workspace has no room for can still be used, and saved elsewhere.
        std::variant<ModelEntry, QString> stored;
        try {
            stored = storeModel(*store, planned.dataset->id, *training, *assessment,
                                work.step(0.95, 1.0, tr("Saving in the workspace")).stoppedBy({}));
        } catch (const Error& error) {
            stored = error.message();
        }
        return std::pair(ShownModel{name, {training, &training->model}, assessment, training}, stored);
    };
    const auto show = [this, dataset = m_planned->dataset](const auto& result) {
        const auto& [shown, stored] = result;
        if (workspace().current() && dataset->id == workspace().current()->id)
            showModel(shown, dataset);
        else
            emit context().informed(tr("The model of “%1” is ready. Choose that dataset to see it.").arg(shown.name));
        if (const auto* entry = std::get_if<ModelEntry>(&stored))
            workspace().addModel(*entry);
        else
            emit context().failed(std::get<QString>(stored));
    };
    context().jobs.run(tr("Training %1").arg(m_planned->plan.pick().id), this, run, show);
}

void TrainPage::showLatestModel()
{
    context().jobs.abandon(m_loading);
    m_trainedOn = 0;
    m_results->setCurrentIndex(0);
    const DatasetPointer dataset = workspace().current();
    const std::vector<ModelEntry>& models = workspace().models();
    const auto latest = std::find_if(models.rbegin(), models.rend(), [&](const ModelEntry& entry) {
        return dataset && entry.datasetId == dataset->id;
    });
    if (latest == models.rend())
        return;
    const auto load = [entry = *latest, store = workspace().store(),
                       encoder = workspace().settings().encoder](const Work&) {
        const auto stored = std::make_shared<const StoredModel>(loadModel(*store, entry.id));
        return ShownModel{entry.dataset,
                          std::make_shared<const Model>(stored->model.preferringEncoder(encoder)),
                          {stored, stored->assessment ? &*stored->assessment : nullptr}};
    };
    m_loading = context().jobs.run(tr("Opening the model"), this, load,
                                   [=, this](const ShownModel& shown) { showModel(shown, dataset); });
}

void TrainPage::showModel(const ShownModel& shown, const DatasetPointer& trainedOn)
{
    context().jobs.abandon(m_loading);
    ShownModel full = shown;
    if (trainedOn && isSample(trainedOn->data))
        full.sample = documentsIn(trainedOn);
    m_trainedOn = full.datasetId = trainedOn ? trainedOn->id : 0;
    m_model->setModel(full);
    m_results->setCurrentWidget(m_model);
}

void TrainPage::showSavedModel(const ShownModel& shown)
{
    emit context().pageRequested(PageId::Train);
    confirmDiscard([=, this] { showModel(shown, nullptr); });
}

void TrainPage::learnFromDataset()
{
    const DatasetPointer dataset = workspace().current();
    const TablePointer table = workspace().ownTable() ? workspace().ownTable() : workspace().recipeTable();
    const auto run = [=, corpus = studyCorpus(dataset, workspace().nameOf(dataset)), settings = workspace().settings(),
                      store = workspace().store()](const Work& work) {
        return storeTable(*store, table->editedTo(withRowFor(corpus, table->table, settings, work)));
    };
    context().jobs.run(tr("Adding the dataset to the table"), this, run, [this](const TablePointer& grown) {
        workspace().setTable(grown);
        emit context().pageRequested(PageId::Evolution);
    });
}

void TrainPage::saveReport()
{
    const DatasetPointer& dataset = m_planned->dataset;
    gui::saveReport(context(), this, workspace().nameOf(dataset),
                    trainingReport(context(), dataset, m_planned->plan,
                                   m_trainedOn == dataset->id ? m_model->shown() : ShownModel()));
}

void TrainPage::openRules()
{
    context().chooseFileToOpen(this, tr("Open rules"), rulesFileFilter(), [this](const QString& path) {
        workspace().useRules({QFileInfo(path).fileName(), readRules(path, trainableNames())});
    });
}

void TrainPage::openModel(const QString& path)
{
    const auto load = [path, encoder = workspace().settings().encoder](const Work& work) {
        return ShownModel{.name = QFileInfo(path).completeBaseName(),
                          .model = std::make_shared<const Model>(loadModel(path, work).preferringEncoder(encoder)),
                          .path = path};
    };
    context().jobs.run(tr("Opening the model"), this, load, std::bind_front(&TrainPage::showSavedModel, this));
}

} // namespace rulewright::gui
