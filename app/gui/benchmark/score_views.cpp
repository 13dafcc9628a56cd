#include "app/gui/benchmark/score_views.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/pinned_column.h"
#include "core/base/spelling.h"
#include "core/pool/pool.h"

#include <cmath>
#include <numeric>

namespace rulewright::gui {
namespace {

constexpr int meanColumn = 2;

/// Only the methods near the best are coloured, since those are the ones to choose between.
GridCell heatedScore(double score, double best)
{
    constexpr double colouredRange = 0.1;
    GridCell cell = GridCell::fixed(score, 3, std::max(0.0, 1 - (best - score) / colouredRange));
    cell.strong = score == best;
    return cell;
}

GridCell heatedCell(const Cell& cell, double best)
{
    if (cell.state == Cell::State::Timeout)
        return {.text = ScoreViews::tr("timed out"), .heat = -0.4};
    if (cell.state == Cell::State::Failed)
        return {.text = ScoreViews::tr("failed"),
                .heat = -0.4,
                .toolTip = ScoreViews::tr("It did not fit in the memory budget, which File > Settings can raise.")};
    return heatedScore(cell.score, best);
}

} // namespace

ScoreViews::ScoreViews(Context& context)
    : m_matrix(new GridView(context, "scoreMatrix", tr("Scores")))
    , m_times(new ChartView(context, "scoreAgainstTime", tr("Score against time")))
    , m_ranks(new RankDiagram(context))
{
    setObjectName("scoreViews");
    setDocumentMode(true);
    addTab(m_matrix, tr("Macro F1"));
    addTab(m_times, tr("Score against time"));
    addTab(panel(vbox({Growing{m_ranks},
                       withRole("muted",
                                paragraph(tr("It shows the best of each family. To compare others, select up to "
                                             "15 rows on the first tab.")))})),
           tr("Ranks"));
    m_matrix->sortByColumn(meanColumn, Qt::DescendingOrder);
    pinFirstColumn(m_matrix);
    connect(m_matrix, &GridView::selectedRowsChanged, this, &ScoreViews::showRanks);
}

void ScoreViews::setTable(ResultsTable table)
{
    m_table = std::move(table);
    m_means.assign(m_table.methods.size(), 0.0);
    for (const TableRow& row : m_table.rows) {
        for (std::size_t method = 0; method < m_means.size(); ++method)
            m_means[method] += row.cells[method].score / m_table.rowCount();
    }
    showMatrix();
    showTimes();
    showRanks();
}

void ScoreViews::showMatrix()
{
    std::vector<GridColumn> columns{
        {tr("Method")},
        {tr("Id")},
        {tr("Mean")},
        {tr("Rank"), tr("The mean rank over dataset families. 1 is best.")},
        {tr("Seconds"), tr("To fit and predict. Methods that share a solve share its time.")}};
    const bool hasHalves = !m_table.rowsOf(Group::Test).empty();
    for (const TableRow& row : m_table.rows) {
        constexpr int lineLength = 10;
        QString title = excerpt(row.dataset, 2 * lineLength);
        if (const qsizetype gap = title.indexOf(u'-', lineLength / 2); gap > 0 && title.size() > lineLength)
            title.insert(gap + 1, u'\n');
        columns.push_back({hasHalves ? title + u'\n' + groupName(row.group) : title,
                           tr("%1, %2 documents").arg(row.dataset, locale().toString(row.size.value_or(0)))});
    }

    std::vector<int> all(m_means.size());
    std::iota(all.begin(), all.end(), 0);
    const Ranking ranking = rankMethods(m_table, all);
    const ScoreMatrix scores(m_table);
    const double bestMean = summarise(m_means).maximum;
    std::vector<std::vector<GridCell>> rows;
    for (const int method : all) {
        const QString& id = m_table.methods[method];
        rows.push_back({{methodName(id)},
                        {id},
                        heatedScore(m_means[method], bestMean),
                        GridCell::fixed(std::isnan(m_means[method]) ? unknown : ranking.meanRanks[method], 1),
                        GridCell::fixed(meanSeconds(m_table, method, m_table.rowsOf()), 4)});
        for (int row = 0; row < m_table.rowCount(); ++row)
            rows.back().push_back(heatedCell(m_table.rows[row].cells[method], scores.bestOf(row)));
    }
    m_matrix->setGrid(Grid::of(std::move(columns), std::move(rows)));
}

void ScoreViews::showTimes()
{
    Plot plot{.xTitle = tr("Mean seconds"), .yTitle = tr("Mean macro F1"), .logX = true};
    for (int method = 0; method < m_table.methods.size(); ++method) {
        const QString family = familyName(methodFamily(m_table.methods[method]));
        auto series = std::ranges::find(plot.series, family, &Series::name);
        if (series == plot.series.end())
            series =
                plot.series.insert(series, {Series::Kind::LargeDots, family, static_cast<int>(plot.series.size())});
        series->points.append({meanSeconds(m_table, method, m_table.rowsOf()), m_means[method]});
        series->pointNames.append(methodLabel(m_table.methods[method]));
    }
    m_times->setPlot(std::move(plot));
}

void ScoreViews::showRanks()
{
    constexpr std::size_t mostMethods = 15;
    std::vector<int> methods = m_matrix->selectedRows();
    if (methods.size() < 2) {
        methods.clear();
        const auto familyOf = [this](int method) { return methodFamily(m_table.methods[method]); };
        for (int method = 0; method < m_table.methods.size(); ++method) {
            const auto rival = std::ranges::find(methods, familyOf(method), familyOf);
            if (rival == methods.end())
                methods.push_back(method);
            else if (m_means[method] > m_means[*rival])
                *rival = method;
        }
    }
    methods.resize(std::min(methods.size(), mostMethods));
    QStringList names;
    for (const int method : methods)
        names.append(methodLabel(m_table.methods[method]));
    m_ranks->setRanking(names, rankMethods(m_table, methods));
}

} // namespace rulewright::gui
