#include "app/gui/evolution/evolution_page.h"

#include "app/gui/evolution/compare_view.h"
#include "app/gui/evolution/front_view.h"
#include "app/gui/evolution/operator_view.h"
#include "app/gui/evolution/population_view.h"
#include "app/gui/evolution/progress_view.h"
#include "app/gui/evolution/settings_form.h"
#include "app/gui/evolution/statistics_view.h"
#include "app/gui/evolution/unseen_view.h"
#include "app/gui/widgets/instance_picker.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/table_picker.h"
#include "core/base/spelling.h"
#include "core/evolve/domain_problem.h"
#include "core/evolve/selector_problem.h"

#include <QJsonDocument>
#include <QMenu>
#include <QSlider>
#include <QTabWidget>

namespace rulewright::gui {
namespace {

using State = EvolutionDriver::State;

/// In generations a second. The last is as fast as it goes.
constexpr std::array paces{1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 0.0};
constexpr int usualPace = 5;
constexpr auto onInstancesKey = "evolves on instances"_L1;
constexpr auto homeworkKey = "homework"_L1;

} // namespace

EvolutionPage::EvolutionPage(Context& context)
    : Page(context, tr("Evolution"),
           tr("Breed rules that pick a method for each dataset, or a heuristic at each step."))
    , m_driver(context)
    , m_subject(comboBox("evolutionSubject", {tr("On a table"), tr("On instances")}, 9))
    , m_tablePicker(new TablePicker(context))
    , m_instancePicker(new InstancePicker(context))
    , m_form(new SettingsForm(context))
    , m_run(withRole("primary", button({}, "runEvolution")))
    , m_stop(button(tr("S&top"), "stopEvolution"))
    , m_stepGeneration(button(tr("Step a &generation"), "stepGeneration"))
    , m_stepOperator(button(tr("Step an &operator"), "stepOperator"))
    , m_report(button(tr("Save a report…"), "reportEvolution"))
    , m_pace(new QSlider(Qt::Horizontal))
    , m_paceText(withRole("muted", label()))
    , m_status(label({}, "evolutionStatus"))
    , m_startText(withRole("news", paragraph({}, "startingRules")))
    , m_stack(stack())
    , m_tabs(new QTabWidget)
    , m_progress(new ProgressView(context, m_driver))
    , m_operators(new OperatorView)
    , m_front(new FrontView(context, m_driver))
    , m_unseen(new UnseenView(context, m_driver))
    , m_comparison(new CompareView(context, [this] { return task(); }))
{
    m_subject->setAccessibleName(tr("What to evolve rules on"));
    m_instancePicker->hide();
    m_tabs->setObjectName("evolutionTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_progress, tr("Progress"));
    m_tabs->addTab(m_operators, tr("Operators"));
    m_tabs->addTab(new PopulationView(context, m_driver), tr("Population"));
    m_tabs->addTab(new StatisticsView(context, m_driver), tr("Statistics"));
    m_tabs->addTab(m_front, tr("Front"));
    m_tabs->addTab(m_unseen, tr("Unseen"));
    m_tabs->addTab(m_comparison, tr("Compare"));
    m_stack->addWidget(
        placeholder(tr("No evolution yet"),
                    tr("Press Run to watch rules evolve, or step through the operators one by one. The Course "
                       "menu has lessons.")));
    m_stack->addWidget(m_tabs);
    QPushButton* afresh = button(tr("Start from random rules"), "dropStart");
    m_startNote = panel(hbox({Growing{m_startText}, afresh}));
    QPushButton* earlier = button(tr("Earlier evolutions"), "earlierEvolutions");
    earlier->setMenu(new QMenu(earlier));
    connect(earlier->menu(), &QMenu::aboutToShow, this, [=, this] { listEarlier(earlier->menu()); });
    connect(m_report, &QPushButton::clicked, this, &EvolutionPage::saveReport);
    setBody(hbox({m_report, earlier, m_subject, m_tablePicker, m_instancePicker}),
            hbox({m_form, Growing{vbox({makeControls(), m_startNote, Growing{m_stack}})}}));

    connect(afresh, &QPushButton::clicked, this, [this] { setStart({}); });
    connect(&m_driver, &EvolutionDriver::snapshotChanged, this, &EvolutionPage::showState);
    connect(&m_driver, &EvolutionDriver::narrated, m_operators, &OperatorView::setNarration);
    connect(&m_driver, &EvolutionDriver::stateChanged, this, [this] {
        showState();
        if (m_driver.state() == State::Ended)
            finish();
    });
    connect(&m_driver, &EvolutionDriver::validationChanged, this, [this] {
        if (m_driver.validation() && std::exchange(m_turnsToValidation, false))
            m_tabs->setCurrentWidget(m_unseen);
    });
    connect(&workspace(), &Workspace::tableChanged, this, [this] {
        if (!isOnInstances()) {
            const bool keepsSettings = workspace().table()->table.scenario.cutoff.has_value() == m_isOnRunningTimes;
            prepare(false, keepsSettings ? std::optional(m_form->settings()) : std::nullopt);
        }
    });
    connect(&workspace(), &Workspace::instancesChanged, this, [this] {
        if (isOnInstances())
            prepare(workspace().instances() != nullptr);
    });
    connect(&workspace(), &Workspace::opened, this, [this] {
        m_resumesInstances = workspace().choice(onInstancesKey).toBool();
        markStale();
    });
    connect(m_subject, &QComboBox::activated, this, [this](int subject) {
        prepare(false);
        if (subject > 0)
            this->context().needInstances(nullptr, [this] { prepare(true); });
    });
    connect(&context, &Context::evolutionRequested, this, [this](const RuleSet& start, bool onInstances) {
        m_resumesInstances = false;
        if (onInstances != isOnInstances())
            prepare(onInstances);
        m_progress->remember();
        m_driver.clear();
        setStart(start);
        emit this->context().pageRequested(PageId::Evolution);
    });
    setStart({});
}

EvolutionTask EvolutionPage::usualTask() const
{
    if (isOnInstances())
        return EvolutionTask::on(workspace().instances(), usualSettingsFor(*workspace().instances()));
    const TablePointer table = workspace().table();
    return {{table, &table->table}, usualSettingsFor(table->table)};
}

EvolutionTask EvolutionPage::task() const
{
    EvolutionTask chosen = usualTask();
    chosen.settings = m_form->settings();
    chosen.start = m_start;
    return chosen;
}

void EvolutionPage::take(const EvolutionTask& homework)
{
    m_resumesInstances = false;
    workspace().setChoice(onInstancesKey, homework.instances != nullptr);
    workspace().setChoice(homeworkKey,
                          QJsonObject{{originOf(homework.instances != nullptr), toObject(homework.settings)}});
    prepare(homework.instances != nullptr);
}

QString EvolutionPage::originOf(bool instances) const
{
    return instances ? workspace().instanceSource().origins.value(0) : workspace().table()->path;
}

void EvolutionPage::prepare(bool onInstances, const std::optional<EvolutionSettings>& settings)
{
    if (onInstances != isOnInstances())
        workspace().setChoice(onInstancesKey, onInstances);
    m_subject->setCurrentIndex(onInstances ? 1 : 0);
    m_tablePicker->setVisible(!onInstances);
    m_instancePicker->setVisible(onInstances);
    m_form->suit(usualTask());
    m_isOnRunningTimes = usualTask().table->scenario.cutoff.has_value();
    if (const QJsonValue set = workspace().choice(homeworkKey)[originOf(onInstances)]; set.isObject())
        m_form->setSettings(evolutionSettingsFrom(set.toObject(), {}));
    else if (settings)
        m_form->setSettings(*settings);
    startOver();
}

void EvolutionPage::demonstrate(const Scene& scene, bool isFirstStep)
{
    m_resumesInstances = false;
    if (isFirstStep || scene.isOnInstances() != isOnInstances())
        prepare(scene.isOnInstances());
    m_progress->remember();
    m_driver.clear();
    setStart(scene.rules.isEmpty() ? std::nullopt : std::optional(parseRules(scene.rules)));
    m_form->setSettings(evolutionSettingsFrom(scene.evolution, usualTask().settings));
    m_tabs->setCurrentWidget(m_progress);
    (scene.stepsOperators ? m_stepOperator : m_run)->click();
    m_validates = m_turnsToValidation = scene.validates;
}

bool EvolutionPage::isOnInstances() const
{
    return m_subject->currentIndex() > 0;
}

void EvolutionPage::startOver()
{
    m_driver.clear();
    m_progress->forget();
    m_comparison->clear();
    m_tabs->setCurrentWidget(m_progress);
    setStart({});
}

void EvolutionPage::finish()
{
    const InstancesPointer& instances = m_driver.task().instances;
    const Snapshot& last = *m_driver.snapshot();
    if (!m_reopened) {
        const EvolutionTask& task = m_driver.task();
        const Scenario& scenario = task.table->scenario;
        const QString name = instances ? instances->name : workspace().table()->name;
        const EvolutionEntry entry{
            scenario.steps.empty() || scenario.chargesFeatures ? name : tr("%1, free features").arg(name),
            {},
            toJson(last.settings, true),
            last.best,
            last.standings.train.rules,
            last.generation(),
            task.start ? toText(*task.start) : QString()};
        const auto keep = [entry, task, store = workspace().store()](const Work&) {
            return std::pair(store, storeEvolution(*store, entry, task));
        };
        context().jobs.run(tr("Saving the evolution"), this, keep, [this](const auto& stored) {
            if (stored.first == workspace().store())
                workspace().addEvolution(stored.second);
        });
    } else if (last.best.rules != m_reopened->rules.rules) {
        emit context().informed(
            tr("This version of Rulewright takes another course. The rules that were evolved then are in the editor."));
        context().edit({m_reopened->table, m_reopened->rules});
    }
    if (last.settings.minimiseTime) {
        if (m_tabs->currentWidget() == m_progress) // The result is a front, of which Progress shows one point.
            m_tabs->setCurrentWidget(m_front);
    } else if (!instances && last.best.size() == 1 && last.settings.conditionPrice > 0
               && last.generation() == last.settings.generations) {
        emit context().informed(tr("No rule gained enough on this table, so one method serves all. More "
                                   "datasets, or the Thesis preset, give more rules."));
    }
    if (m_validates && (instances ? !std::isnan(last.standings.test.oracle) : canValidate(*m_driver.task().table)))
        m_driver.validate();
}

void EvolutionPage::setProjecting(bool projecting)
{
    Page::setProjecting(projecting);
    m_form->setVisible(!projecting);
    m_report->setVisible(!projecting);
    m_progress->setProjecting(projecting);
    markStale();
}

void EvolutionPage::refresh()
{
    if (std::exchange(m_resumesInstances, false))
        context().needInstances(nullptr, [this] { prepare(true); });
    showState();
}

QLayout* EvolutionPage::makeControls()
{
    m_stop->setToolTip(tr("End the evolution here, and keep the best rules so far."));
    m_pace->setObjectName("pace");
    m_pace->setRange(0, paces.size() - 1);
    m_pace->setPageStep(1);
    m_pace->setValue(usualPace);
    m_pace->setFixedWidth(110);
    showPace();

    connect(m_pace, &QSlider::valueChanged, this, &EvolutionPage::showPace);
    connect(m_run, &QPushButton::clicked, this, &EvolutionPage::runOrPause);
    connect(m_stop, &QPushButton::clicked, &m_driver, &EvolutionDriver::stop);
    connect(m_stepGeneration, &QPushButton::clicked, this, [this] {
        beginIfNeeded();
        m_driver.stepGeneration();
    });
    connect(m_stepOperator, &QPushButton::clicked, this, [this] {
        beginIfNeeded();
        m_driver.stepOperator();
        m_tabs->setCurrentWidget(m_operators);
    });
    return hbox({m_run, m_stop, m_stepGeneration, m_stepOperator, labelFor(m_pace, tr("&Pace")), m_pace, m_paceText,
                 Stretch(), m_status});
}

void EvolutionPage::beginIfNeeded()
{
    if (m_driver.isUnderway())
        return;
    m_progress->remember();
    if (m_reopened) // It may have been on another table.
        m_progress->forget();
    m_operators->clear();
    m_validates = true;
    m_turnsToValidation = false;
    m_reopened.reset();
    m_driver.begin(task());
}

void EvolutionPage::runOrPause()
{
    if (m_driver.state() == State::Running)
        return m_driver.pause();
    beginIfNeeded();
    // These two tabs have nothing to show until it ends.
    m_operators->clear();
    m_turnsToValidation = m_turnsToValidation || m_tabs->currentWidget() == m_unseen;
    if (m_tabs->currentWidget() == m_operators || m_tabs->currentWidget() == m_unseen)
        m_tabs->setCurrentWidget(m_progress);
    m_driver.resume();
}

void EvolutionPage::showState()
{
    const State state = m_driver.state();
    const QStringList captions{tr("&Run"), tr("Pau&se"), tr("&Resume")};
    int widest = 0; // The buttons beside it must not move from under the mouse.
    for (const QString& caption : captions)
        widest = std::max(widest, m_run->fontMetrics().size(Qt::TextShowMnemonic, caption).width());
    m_run->setMinimumWidth(widest + 36);
    m_run->setText(captions[state == State::Running ? 1 : state == State::Paused ? 2 : 0]);
    m_stop->setEnabled(m_driver.isUnderway());
    m_stepGeneration->setEnabled(state != State::Running);
    m_stepOperator->setEnabled(state != State::Running);
    m_form->widget()->setEnabled(!m_driver.isUnderway());
    const std::optional<Snapshot>& snapshot = m_driver.snapshot();
    m_report->setEnabled(snapshot && state != State::Running);
    m_stack->setCurrentIndex(state == State::Idle ? 0 : 1);
    m_status->setText(snapshot
                          ? tr("Generation %L1 of %L2").arg(snapshot->generation()).arg(snapshot->settings.generations)
                          : QString());
}

void EvolutionPage::showPace()
{
    const double pace = paces[m_pace->value()];
    m_driver.setPace(pace);
    m_paceText->setText(pace > 0 ? tr("%L1 a second").arg(pace) : tr("Full speed"));
}

void EvolutionPage::listEarlier(QMenu* menu)
{
    constexpr int mostListed = 25;
    menu->clear();
    const std::vector<EvolutionEntry>& all = workspace().evolutions();
    for (auto entry = all.rbegin(); entry != all.rend() && entry - all.rbegin() < mostListed; ++entry) {
        const QString date = entry->created.toLocalTime().toString(u"yyyy-MM-dd HH:mm");
        const QString preset = QJsonDocument::fromJson(entry->settings)[u"preset"].toString();
        const QString text =
            tr("%1, %2, %3: train score %4")
                .arg(date, plainCaption(excerpt(entry->table)), preset, shownNumber(entry->trainScore));
        menu->addAction(text, this, [this, chosen = *entry] { reopen(chosen); });
    }
    if (all.empty())
        menu->addAction(tr("None yet"))->setEnabled(false);
}

void EvolutionPage::reopen(const EvolutionEntry& entry)
{
    if (entry.subject.isEmpty())
        return context().edit({tr("Evolved on %1").arg(entry.table), entry.rules});
    const auto load = [entry, store = workspace().store()](const Work& work) { return taskOf(entry, *store, work); };
    if (m_driver.isUnderway())
        m_driver.stop();
    context().jobs.run(tr("Opening the evolution"), this, load, [=, this](const EvolutionTask& task) {
        m_progress->forget();
        m_operators->clear();
        m_reopened = entry;
        m_validates = true;
        m_form->setSettings(task.settings);
        m_driver.replay(task, entry.generation);
        emit context().informed(
            tr("This is the evolution on “%1” of %2.")
                .arg(excerpt(entry.table), locale().toString(entry.created.toLocalTime(), QLocale::ShortFormat)));
    });
}

void EvolutionPage::saveReport()
{
    HtmlReport report(tr("Evolution on %1")
                          .arg(m_reopened            ? m_reopened->table
                                   : isOnInstances() ? workspace().instances()->name
                                                     : workspace().table()->name));
    report.addParagraph(m_status->text());
    m_progress->addTo(report);
    if (const auto* front = m_tabs->findChild<ChartView*>(u"frontChart"_s); !m_driver.snapshot()->front.empty())
        addFigure(report, *front);
    report.addHeading(tr("Settings"));
    report.addCode(QString::fromUtf8(toJson(m_driver.snapshot()->settings)));
    gui::saveReport(context(), this, tr("evolution"), report);
}

void EvolutionPage::setStart(std::optional<RuleSet> start)
{
    m_start = std::move(start);
    m_startNote->setVisible(m_start.has_value());
    if (m_start) {
        m_startText->setText(tr("The evolution starts from your rules. Rules: %1, of which locked: %2.")
                                 .arg(m_start->size())
                                 .arg(std::ranges::count_if(m_start->rules, &Rule::isLocked))
                             + (isOnInstances() ? QString() : u' ' + noteOnStartingRules()));
    }
}

} // namespace rulewright::gui
