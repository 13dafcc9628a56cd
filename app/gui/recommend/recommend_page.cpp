#include "app/gui/recommend/recommend_page.h"

#include "app/gui/recommend/explanation_view.h"
#include "app/gui/recommend/model_view.h"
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
    setBody(hbox({modelOpener}), hbox({Growing{advice, 2}, Growing{m_results, 3}}));

    connect(m_dataset, &QComboBox::currentIndexChanged, this,
            [this](int index) { workspace().setCurrent(workspace().datasets()[index]); });
    connect(m_rules, &QComboBox::currentIndexChanged, &workspace(), &Workspace::setActiveRules);
    connect(m_retry, &QPushButton::clicked, this, &RecommendPage::refresh);
    connect(m_train, &QPushButton::clicked, this, &RecommendPage::train);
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
    QStringList names;
    for (const DatasetPointer& dataset : workspace().datasets())
        names.append(workspace().nameOf(dataset));
    refill(m_dataset, names,
           workspace().current() ? static_cast<int>(names.indexOf(workspace().nameOf(workspace().current()))) : -1);
    names.clear();
    for (const NamedRules& rules : workspace().ruleSets())
        names.append(rules.name);
    refill(m_rules, names, workspace().activeRules());
}

void RecommendPage::prepare()
{
    showHeadline(tr("Measuring the dataset…"));
    const auto run = [dataset = workspace().current(), seed = workspace().settings().seed](const Work& work) {
        Holdout holdout = holdOut(dataset->data, seed, work.step(0.0, 0.1));
        Corpus corpus(holdout.fitting, work.step(0.1, 0.3));
        const FeatureValues features = measureFeatures(corpus, work.step(0.3, 1.0));
        return std::make_shared<const Prepared>(
            Prepared{dataset, seed, std::move(holdout), std::move(corpus), features});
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
        m_explanation->setRecommendation(advice);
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
    m_train->setEnabled(m_prepared != nullptr);
}

void RecommendPage::train()
{
    constexpr int wordsPerClass = 12;
    const Method* method = findMethod(m_method->currentData().toString());
    const auto run = [method, prepared = m_prepared, settings = workspace().settings()](const Work& work) {
        auto training = std::make_shared<const Training>(
            rulewright::train(*method, prepared->dataset->data, prepared->holdout, prepared->corpus, settings, work));
        return std::pair(training, tellingWords(prepared->corpus, wordsPerClass, work));
    };
    const auto show = [this, prepared = m_prepared](const auto& result) {
        m_model->showTraining(workspace().nameOf(prepared->dataset), {prepared, &prepared->holdout}, result.first,
                              result.second);
        m_results->setCurrentWidget(m_model);
    };
    context().jobs.abandon(m_training);
    m_training = context().jobs.run(tr("Training %1").arg(method->id), this, run, show);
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
                               m_model->showSavedModel(path, model);
                               m_results->setCurrentWidget(m_model);
                           });
    });
}

} // namespace rulewright::gui
