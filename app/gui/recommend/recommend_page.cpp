#include "app/gui/recommend/recommend_page.h"

#include "app/gui/datasets/dataset_view.h"
#include "app/gui/recommend/explanation_view.h"
#include "app/gui/recommend/model_view.h"
#include "app/gui/widgets/reports.h"
#include "core/advise/telling_words.h"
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
    , m_pick(heading({}, 1.3, "recommendedMethod"))
    , m_basis(withRole("muted", paragraph({}, "recommendationBasis")))
    , m_explanation(new ExplanationView)
    , m_retry(button(tr("Try &again"), "retryRecommendation"))
    , m_method(comboBox("methodToTrain"))
    , m_train(withRole("primary", button(tr("&Train"), "train")))
    , m_report(button(tr("Save a re&port…"), "reportRecommendation"))
    , m_results(new QStackedWidget)
    , m_model(new ModelView(context))
{
    for (const Method* method : allMethods())
        m_method->addItem(methodLabel(method->id), method->id);
    QPushButton* rulesOpener = button(tr("Op&en…"), "openRules");
    QPushButton* modelOpener = button(tr("&Open a saved model…"), "openModel");
    auto* choices = new QFormLayout;
    choices->addRow(tr("&Dataset"), m_dataset);
    choices->addRow(labelFor(m_rules, tr("&Rules")), hbox({Growing{m_rules}, rulesOpener}));
    QWidget* advice = panel(vbox({choices, Growing{card(vbox({m_pick, m_basis, m_retry, Growing{m_explanation}}))},
                                  hbox({labelFor(m_method, tr("&Method")), Growing{m_method}, m_train})}));
    m_results->addWidget(placeholder(tr("No model yet"),
                                     tr("Press Train. The method is scored on documents that it has not seen, and then "
                                        "fitted on the whole dataset.")));
    m_results->addWidget(m_model);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBody(hbox({m_report, modelOpener}), hbox({Growing{advice, 2}, Growing{m_results, 3}}));

    connect(m_dataset, &QComboBox::currentIndexChanged, this,
            [this](int index) { workspace().setCurrent(workspace().datasets()[index]); });
    connect(m_rules, &QComboBox::currentIndexChanged, &workspace(), &Workspace::setActiveRules);
    connect(m_retry, &QPushButton::clicked, this, &RecommendPage::refresh);
    connect(m_train, &QPushButton::clicked, this, &RecommendPage::train);
    connect(m_report, &QPushButton::clicked, this, &RecommendPage::saveReport);
    connect(&workspace(), &Workspace::opened, m_results, [this] { m_results->setCurrentIndex(0); });
    connect(&context, &Context::modelRequested, this,
            [this](const QString& name, const std::shared_ptr<const Model>& model) {
                m_model->showSavedModel(name, model);
                m_results->setCurrentWidget(m_model);
                emit this->context().pageRequested(PageId::Recommend);
            });
    connect(rulesOpener, &QPushButton::clicked, this, &RecommendPage::openRules);
    connect(modelOpener, &QPushButton::clicked, this, &RecommendPage::openModel);
    connect(&workspace(), &Workspace::datasetsChanged, this, &RecommendPage::listChoices);
    for (const auto change : {&Workspace::currentChanged, &Workspace::rulesChanged, &Workspace::settingsChanged})
        connect(&workspace(), change, this, &RecommendPage::markStale);
}

void RecommendPage::refresh()
{
    listChoices();
    context().jobs.abandon(m_preparing);
    if (m_prepared && m_prepared->dataset == workspace().current() && m_prepared->seed == workspace().settings().seed)
        return advise();
    m_prepared.reset();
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
    const auto run = [dataset = workspace().current(), seed = workspace().settings().seed,
                      store = workspace().store()](const Work& work) {
        Holdout holdout = holdOut(dataset->data, seed, work.step(0.0, 0.1));
        const auto corpus = std::make_shared<const Corpus>(holdout.fitting, work.step(0.1, 0.3));
        const FeatureValues features = cachedFeatures(
            *store, *dataset, seed, [&] { return std::shared_ptr(corpus); }, work.step(0.3, 1.0));
        return std::make_shared<const Prepared>(Prepared{dataset, seed, std::move(holdout), corpus, features});
    };
    const auto keep = [this](std::shared_ptr<const Prepared> prepared) {
        m_prepared = std::move(prepared);
        advise();
    };
    m_preparing = context().jobs.run(tr("Recommending"), this, run, keep, [this](const QString& failure) {
        showHeadline(failure.isEmpty() ? tr("Cancelled") : tr("No recommendation"), failure);
        m_retry->setVisible(failure.isEmpty());
    });
}

void RecommendPage::advise()
{
    try {
        const int documents = m_prepared->holdout.fitting.size();
        const Recommendation advice =
            recommend(workspace().ruleSets()[workspace().activeRules()].rules, m_prepared->features, documents);
        showHeadline(advice.method->name,
                     tr("%1, picked on the fitting part: %2 of %3 documents.")
                         .arg(advice.method->id, locale().toString(documents),
                              locale().toString(m_prepared->dataset->data.size())));
        m_advice = advice;
        m_explanation->setRecommendation(advice);
        m_report->setEnabled(true);
        m_method->setCurrentIndex(m_method->findData(advice.method->id));
    } catch (const Error& error) {
        showHeadline(tr("These rules cannot be used here"), error.message());
    }
}

void RecommendPage::showHeadline(const QString& title, const QString& detail)
{
    m_pick->setText(title);
    m_basis->setText(detail);
    m_explanation->setRecommendation({});
    m_retry->hide();
    m_report->setEnabled(false);
    m_train->setEnabled(m_prepared != nullptr);
}

void RecommendPage::train()
{
    constexpr int wordsPerClass = 12;
    const Method* method = findMethod(m_method->currentData().toString());
    const QString name = workspace().nameOf(m_prepared->dataset);
    const auto run = [=, prepared = m_prepared, settings = workspace().settings(),
                      store = workspace().store()](const Work& work) {
        auto training = std::make_shared<const Training>(rulewright::train(
            *method, prepared->dataset->data, prepared->holdout, *prepared->corpus, settings, work.step(0.0, 0.9)));
        const std::vector<QStringList> words = tellingWords(*prepared->corpus, wordsPerClass, work);
        // A model that the workspace has no room for can still be used, and saved elsewhere.
        std::variant<ModelEntry, QString> stored;
        try {
            stored = storeModel(*store, name, prepared->holdout, *training,
                                work.step(0.9, 1.0, tr("Saving in the workspace")));
        } catch (const Error& error) {
            stored = error.message();
        }
        return std::tuple(training, words, stored);
    };
    const auto show = [=, this, prepared = m_prepared](const auto& result) {
        const auto& [training, words, stored] = result;
        m_model->showTraining(name, {prepared, &prepared->holdout}, training, words);
        m_results->setCurrentWidget(m_model);
        if (const auto* entry = std::get_if<ModelEntry>(&stored))
            workspace().addModel(*entry);
        else
            emit context().failed(std::get<QString>(stored));
    };
    context().jobs.run(tr("Training %1").arg(method->id), this, run, show);
}

void RecommendPage::saveReport()
{
    constexpr std::size_t mostBars = 20;
    const Dataset& dataset = m_prepared->dataset->data;
    const QString name = workspace().nameOf(m_prepared->dataset);
    const NamedRules& rules = workspace().ruleSets()[workspace().activeRules()];
    HtmlReport report(tr("Recommendation for %1").arg(name));
    report.addHeading(m_pick->text());
    report.addParagraph(m_basis->text());
    report.addList(m_advice->reasons() + m_advice->warnings);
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
                    tr("Label column: %1").arg(dataset.origin->columns.label), tr("Rules: %1").arg(rules.name)});
    report.addCode(toText(rules.rules));
    gui::saveReport(context(), this, name, report);
}

void RecommendPage::openRules()
{
    context().chooseFileToOpen(this, tr("Open rules"), rulesFileFilter(), [this](const QString& path) {
        workspace().useRules({QFileInfo(path).fileName(), readRules(path, trainableNames())});
    });
}

void RecommendPage::openModel()
{
    context().chooseFileToOpen(this, tr("Open a model"), tr("Models (*.rwmodel)"), [this](const QString& path) {
        const auto load = [path](const Work& work) { return std::make_shared<const Model>(loadModel(path, work)); };
        context().jobs.run(tr("Opening the model"), this, load,
                           [this, path](const std::shared_ptr<const Model>& model) {
                               m_model->showSavedModel(QFileInfo(path).completeBaseName(), model, path);
                               m_results->setCurrentWidget(m_model);
                           });
    });
}

} // namespace rulewright::gui
