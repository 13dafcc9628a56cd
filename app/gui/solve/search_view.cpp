#include "app/gui/solve/search_view.h"

#include "app/gui/widgets/league_grid.h"

namespace rulewright::gui {
namespace {

enum SearchPane { NothingYet, OneSearch, AllPairs };

QComboBox* termBox(const char* name, const QString& title, const std::vector<Term>& terms)
{
    QComboBox* box = comboBox(name, {}, 11);
    box->setAccessibleName(title);
    box->setToolTip(title);
    for (const Term& term : terms) {
        box->addItem(term.name);
        box->setItemData(box->count() - 1, term.meaning, Qt::ToolTipRole);
    }
    return box;
}

} // namespace

SearchView::SearchView(Context& context)
    : m_context(context)
    , m_selector(termBox("selector", tr("Selector"), selectors()))
    , m_acceptance(termBox("acceptance", tr("Acceptance criterion"), acceptances()))
    , m_evaluations(spinBox("evaluations", 1, SearchSettings::mostEvaluations, SearchSettings().evaluations))
    , m_seed(spinBox("searchSeed", 0, 9999, 0))
    , m_summary(paragraph({}, "searchSummary"))
    , m_stack(stack())
    , m_cost(new ChartView(context, "searchCost", tr("Cost")))
    , m_trust(new ChartView(context, "searchTrust", tr("Which heuristic is trusted")))
    , m_accepted(new ChartView(context, "searchAccepted", tr("What is accepted")))
    , m_league(new GridView(context, "pairLeague", tr("All pairs")))
{
    QPushButton* runner = withRole("primary", button(tr("&Search"), "runSearch"));
    QPushButton* comparer = button(tr("&Compare all"), "comparePairs");
    comparer->setToolTip(tr("Run every selector with every criterion, on the same 30 seeds and instances."));
    m_selector->setCurrentIndex(static_cast<int>(SearchSettings().selector));
    m_acceptance->setCurrentIndex(static_cast<int>(SearchSettings().acceptance));
    m_stack->addWidget(placeholder(tr("No search yet"),
                                   tr("A selector picks a heuristic that changes a whole solution, and a criterion "
                                      "accepts or rejects the change. They learn while they solve, with no rules.")));
    m_stack->addWidget(panel(hbox({Growing{m_cost}, Growing{m_trust}, Growing{m_accepted}})));
    m_stack->addWidget(m_league);
    setLayout(vbox({hbox({m_selector, m_acceptance, labelFor(m_evaluations, tr("Evaluations")), m_evaluations,
                          labelFor(m_seed, tr("Seed")), m_seed, Stretch(), comparer, runner}),
                    Growing{m_stack}, m_summary}));
    layout()->setContentsMargins(0, 6, 0, 0);

    connect(runner, &QPushButton::clicked, this, &SearchView::search);
    connect(comparer, &QPushButton::clicked, this, &SearchView::compare);
    m_clock.setInterval(80);
    connect(&m_clock, &QTimer::timeout, this, [this] { showPoints(m_shown + 2); });
}

void SearchView::setInstance(InstancesPointer set, int instance)
{
    if (set == m_set && instance == m_instance)
        return;
    m_context.jobs.abandon(m_job);
    m_clock.stop();
    m_set = std::move(set);
    m_instance = instance;
    m_summary->clear();
    m_stack->setCurrentIndex(NothingYet);
}

void SearchView::demonstrate(const SearchSettings& settings, bool comparesPairs)
{
    m_selector->setCurrentIndex(static_cast<int>(settings.selector));
    m_acceptance->setCurrentIndex(static_cast<int>(settings.acceptance));
    m_evaluations->setValue(settings.evaluations);
    m_seed->setValue(settings.seed);
    comparesPairs ? compare() : search();
}

SearchSettings SearchView::settings() const
{
    return {static_cast<Selector>(m_selector->currentIndex()), static_cast<Acceptance>(m_acceptance->currentIndex()),
            m_evaluations->value(), m_seed->value()};
}

void SearchView::search()
{
    if (!m_set)
        return;
    const auto run = [set = m_set, instance = m_instance, wanted = settings()](const Work& work) {
        return searchOnline(*set->domain, set->instances[instance], wanted, work);
    };
    m_context.jobs.abandon(m_job);
    m_job = m_context.jobs.run(tr("Searching"), this, run, [this](Search found) {
        m_search = std::move(found);
        m_stack->setCurrentIndex(OneSearch);
        m_clock.start();
        showPoints(2);
    });
}

void SearchView::compare()
{
    if (!m_set)
        return;
    const auto run = [set = m_set, wanted = settings()](const Work& work) {
        return comparePairs(*set->domain, set->instances, wanted, usualSearchSeeds, work);
    };
    m_context.jobs.abandon(m_job);
    m_job = m_context.jobs.run(tr("Comparing the pairs"), this, run, [this](const League& league) {
        m_clock.stop();
        m_league->setGrid(gridOf(league, tr("Selector and criterion"), m_set->domain->measure));
        m_summary->setText(league.verdict());
        m_stack->setCurrentIndex(AllPairs);
    });
}

void SearchView::showPoints(int count)
{
    const Domain& domain = *m_set->domain;
    m_shown = std::min(count, static_cast<int>(m_search.history.size()));
    if (m_shown == std::ssize(m_search.history))
        m_clock.stop();
    const QString across = tr("Evaluations");
    Plot cost{across,
              tr("Cost"),
              false,
              false,
              {{Series::Kind::Line, tr("In hand"), 1}, {Series::Kind::Line, tr("Best"), 0}}};
    Plot trust{across, tr("Share of recent picks")};
    Plot accepted{across, tr("Share of recent steps")};
    for (const Term& move : domain.moves)
        trust.series.push_back({Series::Kind::Line, move.name, static_cast<int>(trust.series.size())});
    for (const QString& name : {tr("Better"), tr("Equal"), tr("Worse")})
        accepted.series.push_back({Series::Kind::Line, name, static_cast<int>(accepted.series.size())});
    for (int index = 0; index < m_shown; ++index) {
        const SearchPoint& point = m_search.history[index];
        const RecentShares recent = m_search.sharesAt(index);
        const auto add = [&](Plot& plot, std::span<const double> values) {
            for (std::size_t series = 0; series < values.size(); ++series)
                plot.series[series].points.append({static_cast<double>(point.evaluations), values[series]});
        };
        add(cost, std::array{point.cost, point.bestCost});
        add(trust, recent.picks);
        add(accepted, std::array{recent.better, recent.equal, recent.worse});
    }
    trust.yRange = accepted.yRange = std::pair(0.0, 1.0);
    m_cost->setPlot(std::move(cost));
    m_trust->setPlot(std::move(trust));
    m_accepted->setPlot(std::move(accepted));
    m_summary->setText(tr("%1: %2 at the start, with %3, and %4 at best so far.")
                           .arg(domain.measure, shownFixed(m_search.history.front().bestGap, 2),
                                domain.heuristics.front().name.toLower(),
                                shownFixed(m_search.history[m_shown - 1].bestGap, 2)));
}

} // namespace rulewright::gui
