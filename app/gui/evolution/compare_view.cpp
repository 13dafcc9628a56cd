#include "app/gui/evolution/compare_view.h"

#include "app/gui/widgets/league_grid.h"
#include "core/evolve/league_export.h"

#include <QMenu>

namespace rulewright::gui {

CompareView::CompareView(Context& context, std::function<EvolutionTask()> currentTask)
    : m_context(context)
    , m_currentTask(std::move(currentTask))
    , m_seeds(spinBox("comparedSeeds", 1, mostComparedSeeds, 5))
    , m_runner(button(tr("&Compare"), "compareSettings"))
    , m_exporter(button(tr("Export"), "exportComparison"))
    , m_table(new GridView(context, "settingsLeague", tr("Settings compared"), GridView::Order::Fixed))
    , m_verdict(paragraph({}, "settingsVerdict"))
{
    QPushButton* adder = button(tr("&Add these settings"), "addSettings");
    QPushButton* clearer = button(tr("Clear"), "clearSettings");
    m_table->setEmptyText(tr("Add the settings on the left, change them, and add them again."));
    auto* formats = new QMenu(this);
    formats->addAction(tr("As %1…").arg(u"CSV"_s), this, [this] {
        m_context.saveCsvAs(this, tr("comparison"), [league = m_league](const Work&) { return toCsv(league); });
    });
    formats
        ->addAction(tr("As %1…").arg(u"LaTeX"_s), this,
                    [this] {
                        m_context.chooseFileToSave(this, tr("Export"), tr("comparison") + u".tex"_s, u"LaTeX (*.tex)"_s,
                                                   [this, latex = toLatex(m_league, m_measure)](const QString& path) {
                                                       m_context.save(path, [=](const Work&) { return latex; });
                                                   });
                    })
        ->setObjectName("exportLatex");
    m_exporter->setMenu(formats);
    setLayout(vbox({hbox({adder, clearer, Stretch(), labelFor(m_seeds, tr("Seeds")), m_seeds, m_runner, m_exporter}),
                    Growing{m_table}, m_verdict}));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(adder, &QPushButton::clicked, this, &CompareView::add);
    connect(clearer, &QPushButton::clicked, this, &CompareView::clear);
    connect(m_runner, &QPushButton::clicked, this, &CompareView::compare);
    showState();
}

void CompareView::clear()
{
    m_context.jobs.abandon(m_job);
    m_rivals.clear();
    m_league = {};
    showState();
}

void CompareView::add()
{
    const EvolutionTask task = m_currentTask();
    EvolutionSettings settings = task.settings;
    settings.seed = 0;
    if (std::ranges::count(m_rivals, settings, &NamedSettings::settings) > 0)
        return emit m_context.informed(tr("These settings are in the list already. Change some first."));
    // Each is named by how it differs from the first of its preset.
    QString name =
        u"%1. %2"_s.arg(QString::number(m_rivals.size() + 1), presetIds()[static_cast<int>(settings.preset)]);
    const auto first =
        std::ranges::find(m_rivals, settings.preset, [](const NamedSettings& rival) { return rival.settings.preset; });
    if (first != m_rivals.end())
        name += u", "_s + settings.summary(first->settings);
    m_context.jobs.abandon(m_job);
    m_rivals.push_back({name, settings});
    m_measure = task.measure();
    m_league = {};
    showState();
}

void CompareView::compare()
{
    const auto run = [task = m_currentTask(), rivals = m_rivals, seeds = m_seeds->value()](const Work& work) {
        return compareSettings(task, rivals, seeds, work);
    };
    m_context.jobs.abandon(m_job);
    m_job = m_context.jobs.run(tr("Comparing the settings"), this, run, [this](League league) {
        m_league = std::move(league);
        showState();
    });
}

void CompareView::showState()
{
    League shown = m_league;
    for (std::size_t rival = shown.entries.size(); rival < m_rivals.size(); ++rival)
        shown.entries.push_back({m_rivals[rival].name});
    m_table->setGrid(gridOf(shown, tr("Settings"), m_measure));
    m_runner->setEnabled(m_rivals.size() > 1);
    m_exporter->setEnabled(!m_league.entries.empty());
    m_verdict->setText(m_league.entries.empty() ? QString()
                                                : m_league.verdict() + u' '
                               + tr("A trial is an unseen family or instance, with its mean over the seeds. The "
                                    "deviation is between seeds."));
}

} // namespace rulewright::gui
