#include "app/gui/ehhr/fit_views.h"

#include "app/gui/widgets/heatmap.h"
#include "app/gui/widgets/parts.h"
#include "core/ehhr/fuzzy_means.h"
#include "core/pool/pool.h"

#include <QTextBrowser>

namespace rulewright::gui {
namespace {

/// A run that has stopped keeps its last loss.
QList<QPointF> meanLosses(const std::vector<RunPair>& runs, WeightRun RunPair::*algorithm)
{
    std::size_t longest = 0;
    for (const RunPair& run : runs)
        longest = std::max(longest, (run.*algorithm).losses.size());
    QList<QPointF> points;
    for (std::size_t iteration = 0; iteration < longest; ++iteration) {
        double sum = 0.0;
        for (const RunPair& run : runs)
            sum += (run.*algorithm).losses[std::min(iteration, (run.*algorithm).losses.size() - 1)];
        points.append({static_cast<double>(iteration), sum / static_cast<double>(runs.size())});
    }
    return points;
}

enum FitTab { IntroductionTab, RunsTab, PredictionsTab };

QWidget* introduction()
{
    auto* text = new QTextBrowser;
    text->setObjectName("ehhrIntroduction");
    text->setAccessibleName(FitViews::tr("How it works"));
    text->setMarkdown(FitViews::tr(
        "**The memory** holds datasets on which six classifiers were scored. It has a weight for each meta-feature, "
        "and their weighted sum predicts a dataset's mean score. Datasets are clustered by that score, and each "
        "cluster ranks the classifiers. A new dataset gets the ranking of the cluster that it is predicted into.\n\n"
        "**HAGA**, a hybrid adaptive genetic algorithm, finds the weights. It keeps its best members, and its "
        "mutations "
        "shrink as the population comes to agree. A fit runs it beside a plain genetic algorithm.\n\n"
        "**hardExamples** is the share of a dataset's texts that a small network gets wrong. It is the one "
        "meta-feature that needs training, and the prediction rests on it: untick it and fit again to see."));
    return text;
}

} // namespace

FitViews::FitViews(Context& context)
    : m_convergence(new ChartView(context, "ehhrConvergence", tr("Convergence, as the mean of the runs")))
    , m_spread(new ChartView(context, "ehhrSpread", tr("Where each run ended")))
    , m_own(new ChartView(context, "ehhrOwn", tr("Datasets that it learned from")))
    , m_unseen(new ChartView(context, "ehhrUnseen", tr("Each family, left out in turn")))
    , m_importance(new ChartView(context, "ehhrImportance", tr("Importance")))
    , m_correlations(new Heatmap(context, "ehhrCorrelations", tr("Correlation of the top five")))
    , m_memberships(new ChartView(context, "ehhrMemberships", tr("Fuzzy clusters")))
    , m_rankings(new GridView(context, "ehhrRankings", tr("Rankings"), GridView::Order::Fixed))
    , m_datasets(new GridView(context, "ehhrDatasets", tr("Remembered datasets")))
{
    setObjectName("ehhrTabs");
    setDocumentMode(true);
    const auto addPair = [this](const QString& title, QWidget* left, QWidget* right) {
        QBoxLayout* pair = hbox({Growing{left}, Growing{right}});
        addTab(panel(pair), title);
        pair->setContentsMargins(0, 6, 0, 0);
    };
    addTab(introduction(), tr("How it works"));
    addPair(tr("HAGA and the plain GA"), m_convergence, m_spread);
    addPair(tr("Predictions"), m_own, m_unseen);
    addPair(tr("Meta-features"), m_importance, m_correlations);
    addTab(panel(vbox({Growing{m_rankings}, Growing{m_memberships}})), tr("Clusters"));
    addTab(m_datasets, tr("Memory"));
}

void FitViews::showMemory(const Memory& memory)
{
    for (const int tab : {RunsTab, PredictionsTab})
        setTabEnabled(tab, false);
    Memory measured = memory;
    std::erase_if(measured.datasets, [](const RememberedDataset& dataset) { return std::isnan(dataset.measured); });
    showFeatures(measured);
    showClusters(measured);
    showDatasets(memory);
}

void FitViews::startFit()
{
    for (const int tab : {RunsTab, PredictionsTab})
        setTabEnabled(tab, true);
    if (currentIndex() == IntroductionTab)
        setCurrentIndex(RunsTab);
}

void FitViews::showRuns(const std::vector<RunPair>& runs)
{
    const QString loss = tr("Mean error plus penalty");
    m_convergence->setPlot({.xTitle = tr("Iteration"),
                            .yTitle = loss,
                            .logY = true,
                            .series = {{Series::Kind::Line, tr("HAGA"), 0, meanLosses(runs, &RunPair::haga)},
                                       {Series::Kind::Dashes, tr("Plain GA"), 1, meanLosses(runs, &RunPair::plain)}}});
    Series haga{Series::Kind::LargeDots, tr("HAGA"), 0};
    Series plain{Series::Kind::Squares, tr("Plain GA"), 1};
    for (const RunPair& run : runs) {
        const auto number = static_cast<double>(haga.points.size() + 1);
        haga.points.append({number, run.haga.losses.back()});
        plain.points.append({number, run.plain.losses.back()});
    }
    m_spread->setPlot({.xTitle = tr("Run"), .yTitle = loss, .series = {haga, plain}});
}

void FitViews::showFit(const MemoryFit& fit, const std::vector<RememberedDataset>& advised)
{
    showRuns(fit.runs);
    showPredictions(fit);
    showFeatures(fit.memory);
    showClusters(fit.memory);
    showDatasets(fit.memory.with(advised));
}

void FitViews::showPredictions(const MemoryFit& fit)
{
    const Series perfect{.kind = Series::Kind::Dashes, .colour = Series::grey, .points = {{0, 0}, {1, 1}}};
    for (ChartView* chart : {m_own, m_unseen}) {
        Series dots{.kind = Series::Kind::Dots};
        for (const RememberedDataset& dataset : fit.memory.datasets) {
            dots.points.append(
                {dataset.measured,
                 chart == m_own ? fit.memory.predict(dataset.features) : fit.unseen.predictions[dots.points.size()]});
            dots.pointNames.append(dataset.name);
        }
        chart->setPlot({.xTitle = tr("Measured mean score"),
                        .yTitle = tr("Predicted mean score"),
                        .series = {perfect, dots},
                        .yRange = std::pair(0.0, 1.0)});
    }
}

void FitViews::showFeatures(const Memory& memory)
{
    constexpr int topCount = 5;
    Plot plot{.xTitle = tr("Percent of the absolute weights"), .yTitle = tr("Meta-feature")};
    QStringList top;
    std::vector<std::vector<double>> columns;
    for (const auto& [feature, share] : memory.importance()) {
        plot.bars.push_back({feature, 100 * share});
        if (top.size() == topCount)
            continue;
        top.append(feature);
        columns.emplace_back();
        for (const RememberedDataset& dataset : memory.datasets)
            columns.back().push_back(dataset.features.value(feature, unknown));
    }
    m_importance->setPlot(std::move(plot));
    m_correlations->setCorrelations(top, top, correlationsAmong(columns));
}

void FitViews::showClusters(const Memory& memory)
{
    std::vector<double> centres;
    std::vector<GridColumn> columns{{tr("Rank")}};
    Plot plot{.xTitle = tr("Measured mean score"), .yTitle = tr("Membership")};
    std::vector<std::vector<GridCell>> rows(memory.clusters.front().ranking.size());
    for (int rank = 0; rank < std::ssize(rows); ++rank)
        rows[rank].push_back(GridCell::count(rank + 1));
    for (const auto& [centre, ranking] : memory.clusters) {
        const auto cluster = static_cast<int>(centres.size());
        const QString name = tr("For %1").arg(memory.clusterName(cluster));
        centres.push_back(centre);
        columns.push_back({name, tr("With the setting that was most often best"), true});
        columns.push_back({tr("Macro F1"), tr("The mean in the cluster")});
        plot.series.push_back({cluster % 2 == 0 ? Series::Kind::Dots : Series::Kind::Squares,
                               tr("Centre at %L1").arg(centre, 0, 'f', 2), cluster % Series::grey});
        for (std::size_t rank = 0; rank < rows.size(); ++rank) {
            rows[rank].push_back({.text = methodName(ranking[rank].tunedId()), .toolTip = ranking[rank].tunedId()});
            rows[rank].push_back(GridCell::fixed(ranking[rank].score, 3, 0.6 * ranking[rank].score));
        }
    }
    for (const RememberedDataset& dataset : memory.datasets) {
        const int cluster = memory.clusterOf(dataset);
        plot.series[cluster].points.append({dataset.measured, memberships(dataset.measured, centres)[cluster]});
        plot.series[cluster].pointNames.append(dataset.name);
    }
    m_rankings->setGrid(Grid::of(std::move(columns), std::move(rows)));
    m_memberships->setPlot(std::move(plot));
}

void FitViews::showDatasets(const Memory& memory)
{
    std::vector<std::vector<GridCell>> rows;
    for (const RememberedDataset& dataset : memory.datasets) {
        const bool onlyAdvised = std::isnan(dataset.measured);
        rows.insert(onlyAdvised ? rows.begin() : rows.end(),
                    {{.text = dataset.name, .strong = onlyAdvised},
                     GridCell::fixed(dataset.measured, 3),
                     GridCell::fixed(memory.predict(dataset.features), 3),
                     {memory.clusterName(memory.clusterOf(dataset))}});
    }
    m_datasets->setGrid(
        Grid::of({{tr("Dataset")},
                  {tr("Measured"), tr("The mean macro F1 of the six classifiers. Only these are learned from.")},
                  {tr("Predicted")},
                  {tr("Cluster"), {}, true}},
                 std::move(rows)));
}

} // namespace rulewright::gui
