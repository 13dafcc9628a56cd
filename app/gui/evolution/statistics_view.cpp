#include "app/gui/evolution/statistics_view.h"

#include "app/gui/widgets/parts.h"

#include <cmath>

namespace rulewright::gui {
namespace {

using Chart = AnalysisTable::Chart;

Grid gridOfAnalysis(const AnalysisTable& table)
{
    std::vector<GridColumn> columns;
    for (const QString& title : table.columns)
        columns.push_back({title});
    return {columns, static_cast<int>(table.rows.size()), [rows = table.rows](int row, int column) {
                const QVariant& value = rows[row][column];
                if (value.typeId() == QMetaType::QString)
                    return GridCell{value.toString()};
                const double number = value.toDouble();
                if (value.typeId() == QMetaType::Int || std::isnan(number))
                    return GridCell::fixed(number, 0);
                return std::abs(number) < 10 ? GridCell::fixed(number, 4) : GridCell::rounded(number);
            }};
}

Plot plotOfAnalysis(const AnalysisTable& table)
{
    constexpr int bins = 20;
    constexpr std::size_t mostBars = 20;
    const QString& measure = table.columns[table.charted.front()];
    const std::vector<double> values = table.numbers(table.charted.front());
    if (table.chart == Chart::Histogram)
        return {.xTitle = measure,
                .yTitle = StatisticsView::tr("Runs"),
                .series = {histogramSeries(histogramOf(values, bins))}};

    if (table.chart == Chart::Bars) {
        Plot plot{.xTitle = measure, .yTitle = table.columns.front()};
        for (std::size_t row = 0; row < values.size(); ++row) {
            if (!std::isnan(values[row]))
                plot.bars.push_back({table.rows[row].front().toString(), values[row]});
        }
        if (plot.bars.size() > mostBars) {
            std::ranges::stable_sort(plot.bars, std::greater(), &Bar::value);
            plot.bars.resize(mostBars);
            plot.yTitle = StatisticsView::tr("%1, the highest %2").arg(plot.yTitle).arg(mostBars);
        }
        return plot;
    }
    Plot plot{.xTitle = table.columns.front(), .yTitle = StatisticsView::tr("Fitness")};
    for (const int column : table.charted) {
        Series& series = plot.series.emplace_back(
            Series{Series::Kind::Line, table.columns[column], static_cast<int>(plot.series.size())});
        for (const QVariantList& row : table.rows)
            series.points.append({row.front().toDouble(), row[column].toDouble()});
    }
    return plot;
}

} // namespace

StatisticsView::StatisticsView(Context& context, EvolutionDriver& driver)
    : DetailView(driver)
    , m_choice(comboBox("statistic", {}, 45))
    , m_grid(new GridView(context, "statisticTable", tr("Statistics")))
    , m_chart(new ChartView(context, "statisticChart"))
    , m_heatmap(new Heatmap(context, "statisticHeatmap", {}))
{
    m_grid->setEmptyText(tr("Nothing to show yet."));
    m_heatmap->hide();
    setLayout(vbox({hbox({labelFor(m_choice, tr("Sho&w")), m_choice, Stretch()}),
                    Growing{hbox({Growing{m_grid}, Growing{m_chart}, Growing{m_heatmap, 4}})}}));
    layout()->setContentsMargins(0, 6, 0, 0);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &StatisticsView::showTable);
}

void StatisticsView::load()
{
    driver().inspect(tr("Analysing the runs"), analyse, [this](std::vector<AnalysisTable> tables) {
        m_tables = std::move(tables);
        QStringList titles;
        for (const AnalysisTable& table : m_tables)
            titles.append(table.title);
        refill(m_choice, titles, std::max(m_choice->currentIndex(), 0));
        showTable();
    });
}

void StatisticsView::showTable()
{
    const AnalysisTable& table = m_tables[m_choice->currentIndex()];
    m_grid->sortByColumn(-1, Qt::DescendingOrder);
    m_grid->setGrid(gridOfAnalysis(table));
    m_grid->setAccessibleName(table.title);
    m_heatmap->setVisible(table.chart == Chart::Heatmap);
    m_chart->setVisible(table.chart != Chart::Heatmap && table.chart != Chart::None);
    if (table.chart == Chart::Heatmap) {
        QStringList names;
        std::vector<double> values;
        for (const QVariantList& row : table.rows) {
            names.append(row.front().toString());
            std::transform(row.begin() + 1, row.end(), std::back_inserter(values),
                           [](const QVariant& cell) { return cell.toDouble(); });
        }
        m_heatmap->setTitle(table.title);
        m_heatmap->setCorrelations(names, table.columns.sliced(1), std::move(values));
    } else if (table.chart != Chart::None) {
        m_chart->setTitle(table.title);
        m_chart->setPlot(plotOfAnalysis(table));
    }
}

} // namespace rulewright::gui
