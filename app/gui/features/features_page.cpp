#include "app/gui/features/features_page.h"

#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/pinned_column.h"
#include "core/dataset/split.h"
#include "core/table/table_file.h"

#include <QTabWidget>

#include <cmath>

namespace rulewright::gui {
namespace {

QStringList featureLabels()
{
    QStringList labels;
    for (const QString& id : featureIds())
        labels.append(featureLabel(id));
    return labels;
}

/// From 0 to 1 by rank, since most meta-features have a few extreme values.
double heatOf(double value, const std::vector<double>& column)
{
    return static_cast<double>(std::ranges::count_if(column, [=](double other) { return other < value; }))
        / static_cast<double>(column.size());
}

} // namespace

FeaturesPage::FeaturesPage(Context& context)
    : Page(context, tr("Meta-features"),
           tr("The numbers that rules look at, measured on each dataset's fitting part. Your datasets are in bold."))
    , m_table(new GridView(context, "featureTable", tr("Meta-features")))
    , m_x(comboBox("featureX", featureLabels(), 36))
    , m_y(comboBox("featureY", featureLabels(), 36))
    , m_set(comboBox("featureSet", {tr("The thesis's"), tr("EHHR's"), tr("The extended set"), tr("All")}))
    , m_histogram(new ChartView(context, "featureHistogram", tr("Distribution")))
    , m_scatter(new ChartView(context, "featureScatter", tr("One against the other")))
    , m_correlations(new Heatmap(context, "featureCorrelations", tr("Pearson correlation over all these datasets")))
{
    QLineEdit* filter = searchBox(tr("Filter datasets"), "featureFilter");
    m_table->setEmptyText(tr("No dataset matches the filter."));
    m_x->setCurrentIndex(static_cast<int>(featureIds().indexOf("wpdAvg"_L1)));
    m_y->setCurrentIndex(static_cast<int>(featureIds().indexOf("pca10"_L1)));

    auto* tabs = new QTabWidget;
    tabs->setObjectName("featureTabs");
    tabs->setDocumentMode(true);
    QBoxLayout* pickers = hbox({labelFor(m_x, tr("&Show")), m_x, labelFor(m_y, tr("&against")), m_y, Stretch()});
    pickers->setContentsMargins(0, 6, 0, 0);
    tabs->addTab(
        panel(vbox({Growing{m_table}, pickers, Growing{hbox({Growing{m_histogram, 2}, Growing{m_scatter, 3}})}})),
        tr("Values"));
    QBoxLayout* setPicker = hbox({labelFor(m_set, tr("&Meta-features")), m_set, Stretch()});
    setPicker->setContentsMargins(0, 6, 0, 0);
    tabs->addTab(panel(vbox({setPicker, Growing{m_correlations}})), tr("Correlations"));
    setBody(hbox({filter}), vbox({tabs}));

    pinFirstColumn(m_table);
    connect(filter, &QLineEdit::textChanged, m_table, &GridView::setFilter);
    connect(m_set, &QComboBox::currentIndexChanged, this, &FeaturesPage::showCorrelations);
    connect(m_x, &QComboBox::currentIndexChanged, this, &FeaturesPage::showCharts);
    connect(m_y, &QComboBox::currentIndexChanged, this, &FeaturesPage::showCharts);
    connect(&workspace(), &Workspace::datasetsChanged, this, &FeaturesPage::markStale);
    connect(&workspace(), &Workspace::settingsChanged, this, [this] {
        m_measured.clear();
        markStale();
    });
}

void FeaturesPage::refresh()
{
    std::erase_if(m_measured,
                  [this](const auto& entry) { return std::ranges::count(workspace().datasets(), entry.first) == 0; });
    m_shown = {.features = featureIds()};
    for (const DatasetPointer& dataset : workspace().datasets()) {
        if (!m_measured.contains(dataset))
            measure(dataset);
        TableRow& row = m_shown.rows.emplace_back(m_shown.blankRow(workspace().nameOf(dataset)));
        for (int feature = 0; feature < m_shown.features.size(); ++feature)
            row.features[feature] = m_measured[dataset].value(m_shown.features[feature], unknown);
    }
    m_ownRows = m_shown.rowCount();

    const ResultsTable shipped = atMainSize(workspace().shippedTable()->table);
    m_shown.append(shipped.select(shipped.rowsOf(Group::Train), {}));
    showTable();
    showCorrelations();
    showCharts();
}

void FeaturesPage::measure(const DatasetPointer& dataset)
{
    m_measured[dataset] = {};
    const std::uint64_t seed = workspace().settings().seed;
    const auto run = [=, store = workspace().store()](const Work& work) {
        const auto fitting = [&] {
            return std::make_shared<const Corpus>(holdOut(dataset->data, seed, work.quiet()).fitting, work.quiet());
        };
        return cachedFeatures(*store, *dataset, seed, HeldOutRows::Random, fitting, work);
    };
    const auto keep = [=, this](const FeatureValues& values) {
        if (seed == workspace().settings().seed) {
            m_measured[dataset] = values;
            markStale();
        }
    };
    const auto giveUp = [=, this](const QString& failure) {
        if (!failure.isEmpty())
            return emit context().failed(failure);
        m_measured.erase(dataset);
        refreshWhenNextShown();
    };
    context().jobs.run(workspace().nameOf(dataset), this, run, keep, giveUp);
}

void FeaturesPage::showTable()
{
    std::vector<GridColumn> columns{{tr("Dataset")}};
    std::vector<std::vector<double>> values;
    for (const QString& id : m_shown.features) {
        columns.push_back({id, featureLabel(id) + u".\n"_s + describeFeature(id).definition});
        values.push_back(column(static_cast<int>(values.size())));
    }
    std::vector<std::vector<GridCell>> rows;
    for (int row = 0; row < m_shown.rowCount(); ++row) {
        std::vector<GridCell>& cells = rows.emplace_back(1, GridCell{m_shown.rows[row].dataset});
        for (const std::vector<double>& ofFeature : values)
            cells.push_back(GridCell::rounded(ofFeature[row], 0.8 * heatOf(ofFeature[row], ofFeature)));
        cells.front().strong = row < m_ownRows;
    }
    m_table->setGrid(Grid::of(std::move(columns), std::move(rows)));
}

void FeaturesPage::showCorrelations()
{
    const bool all = m_set->currentIndex() + 1 == m_set->count();
    const QStringList ids = all ? featureIds() : featureIds(static_cast<FeatureSet>(m_set->currentIndex()));
    std::vector<std::vector<double>> values;
    for (const QString& id : ids)
        values.push_back(column(static_cast<int>(m_shown.features.indexOf(id))));
    m_correlations->setCorrelations(ids, ids, correlationsAmong(values));
}

void FeaturesPage::showCharts()
{
    constexpr int bins = 25;
    const std::vector<double> xs = column(m_x->currentIndex());
    const std::vector<double> ys = column(m_y->currentIndex());
    Series shipped{Series::Kind::Dots, tr("Shipped"), 0};
    Series own{Series::Kind::LargeDots, tr("Yours"), 1};
    for (int row = 0; row < m_shown.rowCount(); ++row) {
        Series& series = row < m_ownRows ? own : shipped;
        series.points.append({xs[row], ys[row]});
        series.pointNames.append(m_shown.rows[row].dataset);
    }
    m_histogram->setPlot(
        {.xTitle = m_x->currentText(), .yTitle = tr("Datasets"), .series = {histogramSeries(histogramOf(xs, bins))}});
    m_scatter->setPlot(
        {m_x->currentText(), featureIds()[m_y->currentIndex()], suitsLogAxis(xs), suitsLogAxis(ys), {shipped, own}});
}

std::vector<double> FeaturesPage::column(int feature) const
{
    return m_shown.featureColumn(feature, m_shown.rowsOf());
}

} // namespace rulewright::gui
