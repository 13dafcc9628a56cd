#include "app/gui/evolution/progress_view.h"

#include "core/base/spelling.h"

#include <cmath>

namespace rulewright::gui {
namespace {

Series curve(const Snapshot& snapshot, double GenerationStats::*field, const QString& name, int colour)
{
    Series series{Series::Kind::Line, name, colour};
    for (const GenerationStats& stats : snapshot.history)
        series.points.append({static_cast<double>(series.points.size()), stats.*field});
    return series;
}

Series level(double value, int generations, const QString& name, int colour)
{
    return {Series::Kind::Dashes, name, colour, {{0, value}, {static_cast<double>(generations), value}}};
}

/// A first population is far worse than any method worth having, and would squash the rest of the chart.
std::optional<std::pair<double, double>> aroundBaselines(const Standing& standing)
{
    const double gap = standing.oracle - standing.singleBest;
    return std::abs(gap) > 0
        ? std::optional<std::pair<double, double>>(std::minmax({standing.singleBest - gap * 0.8, standing.oracle}))
        : std::nullopt;
}

} // namespace

ProgressView::ProgressView(Context& context, EvolutionDriver& driver)
    : m_context(context)
    , m_driver(driver)
    , m_fitness(new ChartView(context, "fitnessChart", tr("Fitness, as the mean of the runs")))
    , m_test(new ChartView(context, "testChart", tr("The best on the test group")))
    , m_diversity(new ChartView(context, "diversityChart", tr("Diversity")))
    , m_overlay(checkBox(tr("Earlier runs"), "overlay", true))
    , m_zoom(checkBox(tr("Zoom in"), "zoom", true))
    , m_rules(new RuleView("bestRules", tr("The best rules")))
    , m_standings(new StandingsView(context, "evolutionStandings"))
{
    m_overlay->setToolTip(tr("Lay the best fitness of earlier evolutions under this one, to compare settings."));
    m_zoom->setToolTip(tr("Show only the scores near the single best method and the oracle."));
    m_diversity->setToolTip(tr("The chance that two members of a population pick different methods for a dataset"));
    QPushButton* editor = button(tr("E&dit these rules"), "editBestRules");
    QPushButton* saver = button(tr("S&ave…"), "saveBestRules");
    m_grid->setContentsMargins(0, 6, 0, 0);
    m_tools = panel(hbox({saver, Stretch(), m_overlay, m_zoom}));
    m_best = panel(vbox({hbox({heading(tr("Best rules")), editor, Growing{m_tools}}), Growing{m_rules}, m_standings}));
    arrange();
    m_rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    for (const auto change : {&EvolutionDriver::snapshotChanged, &EvolutionDriver::validationChanged})
        connect(&driver, change, this, &ProgressView::showSnapshot);
    for (QCheckBox* option : {m_overlay, m_zoom})
        connect(option, &QCheckBox::toggled, this, &ProgressView::showSnapshot);
    connect(editor, &QPushButton::clicked, this, [this] {
        if (m_driver.snapshot())
            m_context.edit({tr("Evolved rules"), m_driver.snapshot()->best});
    });
    connect(saver, &QPushButton::clicked, this, [this] {
        QByteArray text = m_driver.snapshot() ? toText(m_driver.snapshot()->best).toUtf8() : QByteArray();
        m_context.chooseFileToSave(
            this, tr("Save the rules"), tr("evolved") + u".rules"_s, rulesFileFilter(),
            [=, this](const QString& path) { m_context.save(path, [=](const Work&) { return text; }); });
    });
    connect(&driver, &EvolutionDriver::snapshotChanged, saver,
            [=, &driver] { saver->setEnabled(driver.snapshot().has_value()); });
}

void ProgressView::remember()
{
    constexpr std::size_t mostRemembered = 3;
    const std::optional<Snapshot>& last = m_driver.snapshot();
    if (!last || last->generation() == 0) // It has no curve.
        return;
    std::erase_if(m_earlier, [&](const Snapshot& earlier) { return earlier.settings == last->settings; });
    m_earlier.push_back(*last);
    if (m_earlier.size() > mostRemembered)
        m_earlier.erase(m_earlier.begin());
}

void ProgressView::forget()
{
    m_earlier.clear();
}

void ProgressView::addTo(HtmlReport& report) const
{
    addGrid(report, m_standings->grid());
    if (m_driver.validation())
        report.addParagraph(tr("On unseen data. %1").arg(m_driver.validation()->verdict()));
    report.addHeading(tr("Best rules"));
    report.addCode(toText(m_driver.snapshot()->best));
    for (const ChartView* chart : {m_fitness, m_test, m_diversity}) {
        if (!chart->isHidden())
            addFigure(report, *chart);
    }
}

void ProgressView::setProjecting(bool projecting)
{
    m_projecting = projecting;
    arrange();
}

void ProgressView::arrange()
{
    m_tools->setVisible(!m_projecting);
    m_standings->setVisible(!m_projecting);
    m_test->setVisible(m_isTested && !m_projecting);
    m_rules->setLineWrapMode(m_projecting ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    if (m_projecting) {
        m_grid->addWidget(m_fitness, 0, 0, 2, 1);
        m_grid->addWidget(m_best, 0, 1, 2, 1);
        m_grid->addWidget(m_diversity, 0, 2, 2, 1);
    } else {
        m_grid->addWidget(m_fitness, 0, 0);
        m_grid->addWidget(m_test, 0, 1);
        m_grid->addWidget(m_best, 1, 0);
        m_grid->addWidget(m_diversity, m_isTested ? 1 : 0, 1, m_isTested ? 1 : 2, 1);
    }
    for (int column = 0; const int weight : m_projecting ? std::array{5, 4, 3} : std::array{2, 1, 0})
        m_grid->setColumnStretch(column++, weight);
    for (const int row : {0, 1})
        m_grid->setRowStretch(row, 1);
}

void ProgressView::showSnapshot()
{
    if (!m_driver.snapshot())
        return;
    const Snapshot& snapshot = *m_driver.snapshot();
    showCharts(snapshot);
    m_rules->showText(toText(snapshot.best.bare()).trimmed());
    const Standing unseen =
        m_driver.validation() && !m_driver.task().instances ? m_driver.validation()->unseen : Standing();
    m_standings->setStandings({{tr("Train group"), snapshot.standings.train},
                               {tr("Test group"), snapshot.standings.test},
                               {tr("Unseen"), unseen}},
                              m_driver.task().measure(), m_driver.task().table->lowerIsBetter);
}

void ProgressView::showCharts(const Snapshot& snapshot)
{
    using Stats = GenerationStats;
    int generations = snapshot.settings.generations;
    for (const Snapshot& earlier : m_earlier)
        generations = std::max(generations, m_overlay->isChecked() ? earlier.generation() : 0);
    const InstancesPointer& instances = m_driver.task().instances;
    Plot fitness{.xTitle = tr("Generation"), .yTitle = m_driver.task().measure()};
    Plot test{.xTitle = tr("Generation"), .yTitle = tr("Score")};
    Plot diversity{
        .xTitle = tr("Generation"), .yTitle = tr("Share"), .series = {level(0, generations, {}, Series::grey)}};
    for (int index = 0; index < std::ssize(m_earlier) && m_overlay->isChecked(); ++index) {
        constexpr int longestName = 44;
        const Snapshot& earlier = m_earlier[index];
        if (earlier.settings == snapshot.settings)
            continue;
        const int colour = 3 + index;
        fitness.series.push_back(curve(earlier, &Stats::trainScore,
                                       excerpt(earlier.settings.summary(snapshot.settings), longestName), colour));
        test.series.push_back(curve(earlier, &Stats::testScore, {}, colour));
        diversity.series.push_back(curve(earlier, &Stats::diversity, {}, colour));
    }
    fitness.series.insert(fitness.series.begin(),
                          {level(snapshot.standings.train.oracle, generations, tr("Oracle"), 2),
                           level(snapshot.standings.train.singleBest, generations, tr("Single best"), Series::grey)});
    // The baselines pay no charges, so only a score can be held against them.
    if (snapshot.settings.charges())
        fitness.series.push_back(curve(snapshot, &Stats::best, tr("Charged"), 1));
    else
        fitness.series.insert(
            fitness.series.end(),
            {curve(snapshot, &Stats::worst, tr("Worst"), Series::grey), curve(snapshot, &Stats::mean, tr("Mean"), 1)});
    fitness.series.push_back(curve(snapshot, &Stats::trainScore, tr("Best"), 0));
    test.series.insert(test.series.end(),
                       {level(snapshot.standings.test.oracle, generations, {}, 2),
                        level(snapshot.standings.test.singleBest, generations, {}, Series::grey),
                        curve(snapshot, &Stats::testScore, {}, 0)});
    diversity.series.push_back(curve(snapshot, &Stats::diversity, {}, 0));
    if (m_zoom->isChecked() && !instances) {
        fitness.yRange = aroundBaselines(snapshot.standings.train);
        test.yRange = aroundBaselines(snapshot.standings.test);
    }
    if (const bool isTested = !std::isnan(snapshot.standings.test.oracle);
        std::exchange(m_isTested, isTested) != isTested)
        arrange();
    m_fitness->setTitle(snapshot.settings.charges() ? tr("Score, as the mean of the runs")
                                                    : tr("Fitness, as the mean of the runs"));
    m_fitness->setPlot(std::move(fitness));
    m_test->setPlot(std::move(test));
    m_diversity->setPlot(std::move(diversity));
}

} // namespace rulewright::gui
