#include "app/gui/recommend/recommend_page.h"

#include "app/gui/recommend/explanation_view.h"
#include "app/gui/recommend/labelling_view.h"
#include "app/gui/recommend/model_view.h"
#include "app/gui/recommend/training_form.h"
#include "app/gui/widgets/reports.h"
#include "core/advise/telling_words.h"
#include "core/dataset/samples.h"
#include "core/encode/catalogue.h"
#include "core/features/language.h"
#include "core/learn/model_file.h"
#include "core/learn/pool.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QStackedWidget>

namespace rulewright::gui {

RecommendPage::RecommendPage(Context& context)
    : Page(context, tr("Recommend"), tr("See which method the rules pick and why, train it, and label new documents."))
    , m_dataset(comboBox("recommendDataset"))
    , m_rules(comboBox("recommendRules"))
    , m_pick(heading({}, 1.15, "recommendedMethod"))
    , m_basis(withRole("muted", paragraph({}, "recommendationBasis")))
    , m_explanation(new ExplanationView)
    , m_retry(button(tr("Try &again"), "retryRecommendation"))
    , m_getEncoder(button(tr("&Get an encoder for more accuracy…"), "getEncoder"))
    , m_ehhrPick(heading({}, 1.0, "ehhrPick"))
    , m_difficulty(withRole("muted", paragraph({}, "difficulty")))
    , m_trainEhhr(button(tr("Trai&n this"), "trainEhhr"))
    , m_form(new TrainingForm(context))
    , m_report(button(tr("Save a re&port…"), "reportRecommendation"))
    , m_results(stack())
    , m_model(new ModelView(context))
{
    QPushButton* rulesOpener = button(tr("Op&en…"), "openRules");
    QPushButton* modelOpener = button(tr("&Open a saved model…"), "openModel");
    auto* choices = new QFormLayout;
    choices->addRow(tr("&Dataset"), m_dataset);
    choices->addRow(labelFor(m_rules, tr("&Rules")), hbox({Growing{m_rules}, rulesOpener}));
    QWidget* advice =
        panel(vbox({choices, Growing{card(vbox({m_pick, m_basis, m_retry, Growing{m_explanation}, m_getEncoder}))},
                    card(vbox({hbox({Growing{m_ehhrPick}, m_trainEhhr}), m_difficulty})), m_form}));
    m_results->addWidget(
        placeholder(tr("No model yet"),
                    tr("Press Train. The model is chosen, scored on documents that it has not seen, and then "
                       "fitted on the whole dataset.")));
    m_results->addWidget(m_model);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBody(hbox({m_report, modelOpener}), hbox({Growing{advice, 2}, Growing{m_results, 3}}));

    connect(m_dataset, &QComboBox::currentIndexChanged, this,
            [this](int index) { workspace().setCurrent(workspace().datasets()[index]); });
    connect(m_rules, &QComboBox::currentIndexChanged, &workspace(), &Workspace::setActiveRules);
    connect(m_retry, &QPushButton::clicked, this, &RecommendPage::refresh);
    connect(m_getEncoder, &QPushButton::clicked, &context, &Context::encodersRequested);
    connect(m_trainEhhr, &QPushButton::clicked, this,
            [this] { confirmDiscard([this] { train(*m_ehhrMethod, Chooser::User); }); });
    connect(m_form, &TrainingForm::wishesChanged, this, &RecommendPage::markStale);
    connect(m_form, &TrainingForm::trainRequested, this,
            [this] { confirmDiscard(std::bind_front(&RecommendPage::trainChosenMethod, this)); });
    connect(&workspace(), &Workspace::memoryChanged, this, &RecommendPage::adviseByEhhr);
    connect(m_report, &QPushButton::clicked, this, &RecommendPage::saveReport);
    connect(&workspace(), &Workspace::opened, m_results, [this] {
        if (!hasUnsavedWork())
            m_results->setCurrentIndex(0);
    });
    connect(
        &context, &Context::modelRequested, this,
        [this](const QString& name, const std::shared_ptr<const Model>& model) { showSavedModel(name, model, {}); });
    connect(rulesOpener, &QPushButton::clicked, this, &RecommendPage::openRules);
    connect(modelOpener, &QPushButton::clicked, this, [this, &context] {
        context.chooseFileToOpen(this, tr("Open a model"), tr("Models (*.rwmodel)"),
                                 std::bind_front(&RecommendPage::openModel, this));
    });
    connect(&context, &Context::modelFileRequested, this, &RecommendPage::openModel);
    connect(&workspace(), &Workspace::datasetsChanged, this, &RecommendPage::listChoices);
    for (const auto change : {&Workspace::currentChanged, &Workspace::rulesChanged, &Workspace::settingsChanged})
        connect(&workspace(), change, this, &RecommendPage::markStale);
}

bool RecommendPage::hasUnsavedWork() const
{
    return m_model->labelling().hasUnsavedRows();
}

void RecommendPage::confirmDiscard(const std::function<void()>& proceed)
{
    m_model->labelling().confirmDiscard(proceed);
}

void RecommendPage::refresh()
{
    listChoices();
    context().jobs.abandon(m_preparing);
    if (m_prepared && m_prepared->dataset == workspace().current() && m_prepared->seed == workspace().settings().seed
        && m_prepared->rows == m_form->heldOutRows())
        return advise();
    m_prepared.reset();
    adviseByEhhr();
    if (workspace().current())
        prepare();
    else
        showHeadline(tr("No dataset"), tr("Import a file on the Datasets page first."));
}

void RecommendPage::listChoices()
{
    listDatasets(m_dataset);
    QStringList names;
    for (const NamedRules& rules : workspace().ruleSets())
        names.append(rules.name);
    refill(m_rules, names, workspace().activeRules());
}

void RecommendPage::prepare()
{
    showHeadline(tr("Measuring the dataset…"));
    const auto run = [dataset = workspace().current(), seed = workspace().settings().seed, rows = m_form->heldOutRows(),
                      store = workspace().store()](const Work& work) {
        Holdout holdout = holdOut(dataset->data, rows, seed, work.step(0.0, 0.1));
        const auto corpus = std::make_shared<const Corpus>(holdout.fitting, work.step(0.1, 0.3));
        const FeatureValues features = cachedFeatures(
            *store, *dataset, seed, rows, [&] { return std::shared_ptr(corpus); }, work.step(0.3, 1.0));
        return std::make_shared<const Prepared>(Prepared{dataset, seed, rows, std::move(holdout), corpus, features});
    };
    const auto keep = [this](std::shared_ptr<const Prepared> prepared) {
        m_prepared = std::move(prepared);
        workspace().remember(m_prepared->dataset, m_prepared->features);
        advise();
    };
    m_preparing = context().jobs.run(tr("Recommending"), this, run, keep, [this](const QString& failure) {
        showHeadline(failure.isEmpty() ? tr("Cancelled") : tr("No recommendation"), failure);
        m_retry->setVisible(failure.isEmpty());
    });
}

void RecommendPage::advise()
{
    struct Advised {
        NamedRules rules;
        Recommendation advice;
        QString note;
        double seconds = 0.0;
        bool lacksEncoder = false;
    };
    const auto run = [prepared = m_prepared, sets = workspace().ruleSets(), active = workspace().activeRules(),
                      wishes = m_form->wishes(), settings = workspace().settings(),
                      knowledge = workspace().shippedTable()](const Work&) {
        const Dataset& dataset = prepared->dataset->data;
        Advised advised;
        const bool encodes = active == Workspace::ShippedRules && suitsEncoder(dataset, settings, wishes, advised.note);
        advised.rules = sets[encodes ? Workspace::EncoderRules : active];
        advised.advice = recommend(advised.rules.rules, prepared->features, prepared->holdout.fitting.size());
        advised.seconds =
            planTraining(*advised.advice.method, Chooser::Rules, knowledge->table, dataset, settings, wishes).seconds;
        advised.lacksEncoder = settings.encoder.isEmpty() && !isInstalled(fastEncoder) && isEnglish(dataset.texts);
        return advised;
    };
    const auto show = [this](const Advised& advised) {
        const Recommendation& advice = advised.advice;
        const QString basis =
            tr("%1, picked on the fitting part: %2 of %3 documents. Training takes about %4. %5")
                .arg(advice.method->id, locale().toString(advice.documents),
                     locale().toString(m_prepared->dataset->data.size()), shownDuration(advised.seconds), advised.note);
        showHeadline(advice.method->name, basis.trimmed());
        m_advice = advice;
        m_advisedBy = advised.rules;
        m_explanation->setRecommendation(advice);
        m_report->setEnabled(true);
        m_getEncoder->setVisible(advised.lacksEncoder);
    };
    m_form->setReady(false);
    adviseByEhhr();
    m_preparing = context().jobs.run(tr("Recommending"), this, run, show, [this](const QString& failure) {
        showHeadline(failure.isEmpty() ? tr("Cancelled") : tr("These rules cannot be used here"), failure);
        m_retry->setVisible(failure.isEmpty());
    });
}

void RecommendPage::adviseByEhhr()
{
    m_ehhrPick->parentWidget()->setVisible(m_prepared != nullptr);
    if (!m_prepared)
        return;
    const EhhrAdvice advice = workspace().memory().advise(m_prepared->features);
    m_ehhrMethod = findMethod(advice.ranking.front().tunedId());
    m_ehhrPick->setText(tr("EHHR: %1").arg(m_ehhrMethod->name));
    m_difficulty->setText(advice.difficulty);
    m_difficulty->setToolTip(advice.warnings.join(u' '));
}

void RecommendPage::showHeadline(const QString& title, const QString& detail)
{
    m_pick->setText(title);
    m_basis->setText(detail);
    m_explanation->setRecommendation({});
    m_retry->hide();
    m_report->setEnabled(false);
    m_getEncoder->hide();
    m_advice.reset();
    m_form->setReady(m_prepared != nullptr);
}

void RecommendPage::trainChosenMethod()
{
    if (m_form->method() != nullptr)
        train(*m_form->method(), Chooser::User);
    else if (m_advice)
        train(*m_advice->method, Chooser::Rules);
    else
        emit context().failed(tr("The rules have picked nothing. Choose a method, or other rules."));
}

void RecommendPage::train(const Method& method, Chooser chooser)
{
    if (!m_prepared) // The dataset has changed while a question was open.
        return;
    constexpr int wordsPerClass = 12;
    constexpr int mostSuspects = 500;
    const auto run = [&method, chooser, name = workspace().nameOf(m_prepared->dataset), prepared = m_prepared,
                      wishes = m_form->wishes(), settings = workspace().settings(),
                      knowledge = workspace().shippedTable(), store = workspace().store()](const Work& work) {
        const Dataset& dataset = prepared->dataset->data;
        const Holdout& holdout = prepared->holdout;
        const TrainingPlan plan = planTraining(method, chooser, knowledge->table, dataset, settings, wishes);
        auto training = std::make_shared<const Training>(
            rulewright::train(plan, dataset, holdout, *prepared->corpus, settings, work.step(0.0, 0.95)));
        // What a cancelled training had found is kept too, so nothing below stops.
        const TrainingOutcome outcome{name,
                                      {prepared, &holdout},
                                      training,
                                      settings,
                                      wishes.objective,
                                      tellingWords(*prepared->corpus, wordsPerClass),
                                      likeliestMistakes(holdout, *training, mostSuspects),
                                      isSample(dataset) ? std::shared_ptr<const Dataset>(prepared, &dataset) : nullptr};
        // A model that the workspace has no room for can still be used, and saved elsewhere.
        std::variant<ModelEntry, QString> stored;
        try {
            stored = storeModel(*store, name, holdout, *training,
                                work.step(0.95, 1.0, tr("Saving in the workspace")).stoppedBy({}));
        } catch (const Error& error) {
            stored = error.message();
        }
        return std::pair(outcome, stored);
    };
    const auto show = [this](const auto& result) {
        const auto& [outcome, stored] = result;
        m_model->showTraining(outcome);
        m_results->setCurrentWidget(m_model);
        if (const auto* entry = std::get_if<ModelEntry>(&stored))
            workspace().addModel(*entry);
        else
            emit context().failed(std::get<QString>(stored));
    };
    context().jobs.run(chooser == Chooser::Rules ? tr("Training") : tr("Training %1").arg(method.id), this, run, show);
}

void RecommendPage::saveReport()
{
    constexpr std::size_t mostBars = 20;
    const Dataset& dataset = m_prepared->dataset->data;
    const QString name = workspace().nameOf(m_prepared->dataset);
    HtmlReport report(tr("Recommendation for %1").arg(name));
    report.addHeading(m_pick->text());
    report.addParagraph(m_basis->text());
    report.addList(m_advice->reasons() + m_advice->warnings);
    report.addParagraph(m_ehhrPick->text() + u". "_s + m_difficulty->text());
    m_model->addTo(report, m_prepared->holdout);

    report.addHeading(tr("The dataset"));
    report.addList(QStringList{tr("%L1 documents, %L2 classes").arg(dataset.size()).arg(dataset.classes.size())}
                   + m_prepared->dataset->overview.notes);
    std::vector<Bar> bars = classesBySize(dataset);
    bars.resize(std::min(bars.size(), mostBars));
    addPlot(report, context(), tr("The largest classes"),
            {.xTitle = tr("Documents"), .yTitle = tr("Class"), .bars = bars});
    QList<QStringList> features;
    for (const QString& id : featureIds())
        features.append({featureLabel(id), shownNumber(m_prepared->features[id])});
    report.addTable({tr("Meta-feature"), tr("Value")}, features);

    report.addHeading(tr("Settings"));
    report.addList({tr("Seed: %1").arg(m_prepared->seed),
                    tr("Text columns: %1").arg(dataset.origin->columns.text.join(u", "_s)),
                    tr("Label column: %1").arg(dataset.origin->columns.labelNames().join(u", "_s)),
                    tr("Rules: %1").arg(m_advisedBy.name)});
    report.addCode(toText(m_advisedBy.rules));
    gui::saveReport(context(), this, name, report);
}

void RecommendPage::openRules()
{
    context().chooseFileToOpen(this, tr("Open rules"), rulesFileFilter(), [this](const QString& path) {
        workspace().useRules({QFileInfo(path).fileName(), readRules(path, trainableNames())});
    });
}

void RecommendPage::openModel(const QString& path)
{
    const auto load = [path, encoder = workspace().settings().encoder](const Work& work) {
        return std::make_shared<const Model>(loadModel(path, work).preferringEncoder(encoder));
    };
    context().jobs.run(tr("Opening the model"), this, load, [this, path](const std::shared_ptr<const Model>& model) {
        showSavedModel(QFileInfo(path).completeBaseName(), model, path);
    });
}

void RecommendPage::showSavedModel(const QString& name, const std::shared_ptr<const Model>& model, const QString& path)
{
    emit context().pageRequested(PageId::Recommend);
    confirmDiscard([=, this] {
        m_model->showSavedModel(name, model, path);
        m_results->setCurrentWidget(m_model);
    });
}

} // namespace rulewright::gui
