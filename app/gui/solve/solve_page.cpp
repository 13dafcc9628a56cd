#include "app/gui/solve/solve_page.h"

#include "app/gui/rules/card_list.h"
#include "app/gui/rules/editor_tools.h"
#include "app/gui/rules/rule_text_edit.h"
#include "app/gui/solve/race_view.h"
#include "app/gui/solve/search_view.h"
#include "app/gui/widgets/instance_picker.h"

#include <QAction>
#include <QJsonArray>
#include <QTabWidget>

namespace rulewright::gui {
namespace {

enum SolveTab { StepsTab, GapsTab, SearchTab };

QString rulesKeyOf(const Domain& domain)
{
    return u"rules for "_s + domain.term.id;
}

QString displacedKeyOf(const Domain& domain)
{
    return u"displaced "_s + rulesKeyOf(domain);
}

} // namespace

SolvePage::SolvePage(Context& context)
    : Page(context, tr("Solve"),
           tr("Watch rules pick a heuristic at every step, and race them against any single one."))
    , m_instance(spinBox("instanceNumber", 1, 1, 1))
    , m_cards(new CardList(m_document))
    , m_error(withRole("warning", paragraph({}, "ruleError")))
    , m_standing(withRole("news", paragraph({}, "solveStanding")))
    , m_tabs(new QTabWidget)
    , m_raceView(new RaceView(context))
    , m_gaps(new GridView(context, "instanceGaps", tr("All instances"), GridView::Order::Fixed))
    , m_search(new SearchView(context))
{
    m_solver.setParent(this);
    m_raceView->setEnabled(false);
    m_tabs->setObjectName("solveTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_raceView, tr("Step by step"));
    m_tabs->addTab(m_gaps, tr("All instances"));
    m_tabs->addTab(m_search, tr("Online selection"));
    QWidget* editor = makeEditor();
    for (QWidget* part : std::initializer_list<QWidget*>{editor, m_tabs})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* evolver = button(tr("&Evolve rules"), "evolveForInstances");
    evolver->setToolTip(tr("Breed rules for these instances, from yours and random ones."));
    setBody(hbox({new InstancePicker(context), labelFor(m_instance, tr("&Instance")), m_instance, evolver}),
            hbox({Growing{editor, 3}, Growing{m_tabs, 4}}));

    m_keepDelay.setSingleShot(true);
    m_keepDelay.setInterval(500);
    connect(&m_keepDelay, &QTimer::timeout, this, &SolvePage::keepRules);
    connect(&m_document, &RuleDocument::changed, this, &SolvePage::solveAgain);
    connect(&m_document.history(), &QUndoStack::indexChanged, this, [this] {
        if (!m_showsLesson)
            m_keepDelay.start();
    });
    connect(m_instance, &QSpinBox::valueChanged, this, &SolvePage::solveAgain);
    connect(&m_solver, &JobQueue::failed, this,
            [&context](const QString&, const QString& why) { emit context.failed(why); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [=, this](int tab) {
        editor->setVisible(tab != SearchTab);
        showGaps();
    });
    connect(m_gaps, &GridView::cellChosen, this, [this](int row) {
        if (row > 0)
            m_instance->setValue(row);
    });
    connect(m_raceView, &RaceView::stepShown, this, [this](int step) {
        const Trace& trace = *m_race->rules;
        m_cards->showFiring(step < 0 ? -1 : trace.steps[step].rule,
                            step < 0 ? std::span<const double>() : trace.featuresBefore(step));
    });
    connect(evolver, &QPushButton::clicked, this, [this, &context] {
        if (m_document.error())
            emit context.failed(m_document.errorText());
        else if (m_set)
            emit context.evolutionRequested(m_document.rules(), true);
    });
    connect(&workspace(), &Workspace::instancesChanged, this, &SolvePage::markStale);
    connect(&workspace(), &Workspace::opened, this, [this] {
        m_keepDelay.stop();
        m_set.reset();
    });
    connect(&context, &Context::solvingRequested, this, [this, &context](const Domain* domain, const QString& text) {
        context.needInstances(domain, [=, this, &context] {
            emit context.pageRequested(PageId::Solve);
            followInstances();
            replaceRules(text);
            m_tabs->setCurrentIndex(StepsTab);
        });
    });
}

SolvePage::~SolvePage()
{
    if (m_keepDelay.isActive())
        keepRules();
    // The views refer to the document, and its history signals once more as it goes.
    m_document.history().disconnect();
    delete layout();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void SolvePage::demonstrate(const Scene& scene)
{
    followInstances();
    if (!scene.rules.isEmpty()) {
        if (m_keepDelay.isActive())
            keepRules();
        m_showsLesson = true;
        replaceRules(scene.rules);
        m_showsLesson = false;
    }
    m_instance->setValue(scene.instance + 1);
    m_tabs->setCurrentIndex(scene.page == Scene::Page::Search ? SearchTab : StepsTab);
    m_awaited = scene;
    solveAgain();
    if (scene.page == Scene::Page::Search)
        m_search->demonstrate(scene.search, scene.comparesPairs);
}

void SolvePage::refresh()
{
    refreshWhenNextShown(); // The opening may be cancelled.
    context().needInstances(nullptr, [this] { followInstances(); });
}

QWidget* SolvePage::makeEditor()
{
    QStackedWidget* forms = stack();
    forms->addWidget(m_cards);
    forms->addWidget(new RuleTextEdit(m_document));
    QBoxLayout* bar = hbox({});
    bar->setSpacing(2);
    addTool(this, bar, tr("Open…"), "openRuleFile", {}, [this] {
        context().chooseFileToOpen(this, tr("Open rules"), rulesFileFilter(), [this](const QString& path) {
            if (!context().solveWith(readRuleText(path)))
                replaceRules(readRuleText(path));
        });
    });
    addTool(this, bar, tr("Save as…"), "saveRulesAs", QKeySequence::Save, [this] {
        context().chooseFileToSave(
            this, tr("Save the rules"), tr("mine") + u".rules"_s, rulesFileFilter(), [this](const QString& path) {
                context().save(path, [text = m_document.text().toUtf8()](const Work&) { return text; });
            });
    });
    m_asText = addTool(this, bar, tr("As text"), "rulesAsText", {}, [=] {
                   forms->setCurrentIndex(1 - forms->currentIndex());
               })->defaultAction();
    m_asText->setCheckable(true);
    bar->addStretch(1);
    addHistoryTools(this, bar, &m_document.history());
    m_error->hide();
    return panel(vbox({bar, Growing{forms}, m_error, m_standing}));
}

void SolvePage::followInstances()
{
    const InstancesPointer set = workspace().instances();
    if (!set || set == m_set)
        return;
    if (m_keepDelay.isActive())
        keepRules();
    const InstancesPointer before = std::exchange(m_set, nullptr); // Nothing is solved until all is in place.
    m_cards->setTable(std::make_shared<EditorTable>(*set));
    if (!before || before->domain != set->domain) {
        m_document.setNames(ruleNamesOf(*set->domain));
        QStringList texts = workspace().choice(displacedKeyOf(*set->domain)).toVariant().toStringList();
        texts.append(workspace().choice(rulesKeyOf(*set->domain)).toString(set->domain->exampleRules));
        m_document.load(texts.front());
        for (const QString& text : std::as_const(texts))
            m_document.editText(tr("Replace the rules"), text);
        m_keepDelay.stop();
    }
    m_instance->setMaximum(static_cast<int>(set->instances.size()));
    m_instance->setValue(1);
    m_set = set;
    solveAgain();
}

void SolvePage::replaceRules(const QString& text)
{
    constexpr int mostDisplaced = 10;
    if (m_set && m_document.text() != m_lastGiven) {
        QStringList displaced = workspace().choice(displacedKeyOf(*m_set->domain)).toVariant().toStringList();
        displaced.removeAll(m_document.text());
        displaced.append(m_document.text());
        workspace().setChoice(displacedKeyOf(*m_set->domain),
                              QJsonArray::fromStringList(displaced.mid(displaced.size() - mostDisplaced)));
    }
    m_lastGiven = text;
    m_document.editText(tr("Replace the rules"), text);
}

void SolvePage::keepRules()
{
    m_keepDelay.stop();
    if (m_set)
        workspace().setChoice(rulesKeyOf(*m_set->domain), m_document.text());
}

void SolvePage::solveAgain()
{
    if (!m_set)
        return;
    m_search->setInstance(m_set, m_instance->value() - 1);
    m_error->setText(m_document.errorText());
    m_error->setVisible(m_document.error().has_value());
    m_cards->widget()->setEnabled(!m_document.error());
    m_solver.abandon(m_solving);
    const RuleSet& rules = m_document.rules();
    m_raceView->setEnabled(m_race && rules.size() > 0);
    m_cards->showRules(rules);
    if (rules.size() == 0) { // What is on screen is of other instances.
        if (!m_asText->isChecked())
            m_asText->trigger();
        m_race.reset();
        m_raceView->clear();
        m_standing->clear();
        return m_gaps->setGrid({});
    }
    const auto run = [set = m_set, instance = m_instance->value() - 1, rules, earlier = m_race](const Work& work) {
        return std::make_shared<const Race>(Race::of(set, instance, rules, earlier.get(), work));
    };
    m_solving = m_solver.run(tr("Solving"), this, run, std::bind_front(&SolvePage::showRace, this));
}

void SolvePage::showRace(std::shared_ptr<const Race> race)
{
    m_race = std::move(race);
    QStringList captions;
    for (const int steps : m_race->firings())
        captions.append(tr("steps: %L1").arg(steps));
    m_cards->showCoverage(captions);
    m_standing->setText(m_race->standing());
    m_raceView->setEnabled(true);
    m_raceView->setRace(m_race);
    showGaps();
    if (const std::optional<Scene> scene = std::exchange(m_awaited, std::nullopt); scene && m_raceView->isVisible()) {
        m_raceView->setRival(scene->rival, scene->byHand);
        m_raceView->playFromStart();
    }
}

void SolvePage::showGaps()
{
    if (!m_race || m_tabs->currentIndex() != GapsTab)
        return;
    const InstanceSet& set = *m_race->set;
    const auto scorer = std::make_shared<const TableScorer>(set.results);
    // The best come first, since a narrow window cuts off the last.
    std::vector<int> order(set.domain->heuristics.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&, all = set.results.rowsOf()](int each) { return scorer->scores().mean(each, all); });
    std::vector<GridColumn> columns{
        {tr("Instance")}, {tr("Group")}, {tr("Bound")}, {tr("Rules, %"), set.domain->measure}};
    for (const int heuristic : order)
        columns.push_back({set.domain->heuristics[heuristic].name, set.domain->measure});
    const auto cell = [race = m_race, scorer, order](int row, int column) {
        const ResultsTable& results = race->set->results;
        const std::vector<int> rows = row == 0 ? results.rowsOf() : std::vector{row - 1};
        if (column < 3 && row == 0)
            return GridCell{.text = column == 0 ? tr("Mean of all") : QString(), .strong = true};
        if (column < 3) {
            const double bound = race->set->instances[row - 1].bound;
            return std::array{GridCell{results.rows[row - 1].dataset}, GridCell{groupName(results.rows[row - 1].group)},
                              GridCell{shownNumber(bound, 7), bound}}[column];
        }
        GridCell gap = GridCell::fixed(
            column == 3 ? scorer->standing(race->gaps, rows).rules : scorer->scores().mean(order[column - 4], rows), 2);
        gap.strong = row == 0;
        return gap;
    };
    m_gaps->setGrid({columns, set.results.rowCount() + 1, cell});
}

} // namespace rulewright::gui
