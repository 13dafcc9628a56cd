#include "app/gui/features/features_page.h"

#include "app/gui/features/feature_table.h"
#include "app/gui/widgets/forms.h"
#include "app/gui/widgets/pinned_column.h"
#include "app/gui/widgets/table_picker.h"
#include "core/dataset/split.h"
#include "core/pool/pool.h"

#include <QTabWidget>

namespace rulewright::gui {

FeaturesPage::FeaturesPage(Context& context)
    : Page(context, tr("Meta-features"), tr("The numbers that rules look at, and where each method does well."))
    , m_table(new GridView(context, "featureTable", tr("Meta-features")))
    , m_map(new MapView(context))
    , m_distributed(comboBox("distributedFeature"))
    , m_distribution(new ChartView(context, "featureHistogram", tr("Distribution")))
    , m_correlations(new Heatmap(context, "featureCorrelations", tr("Pearson correlation of the shown columns")))
    , m_ranks(new RankDiagram(context))
{
    QLineEdit* filter = searchBox(tr("Filter rows"), "featureFilter");
    QPushButton* chooser = button(tr("Co&lumns…"), "chooseColumns");
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setEmptyText(tr("No row matches the filter."));
    auto* tabs = new QTabWidget;
    tabs->setObjectName("featureTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(m_map, tr("Map"));
    QWidget* distributing =
        panel(vbox({hbox({labelFor(m_distributed, tr("&Show")), Growing{m_distributed}}), Growing{m_distribution}}));
    distributing->layout()->setContentsMargins(0, 6, 0, 0);
    tabs->addTab(distributing, tr("Distribution"));
    tabs->addTab(m_correlations, tr("Correlations"));
    tabs->addTab(m_ranks, tr("Ranks"));
    QWidget* listing = panel(
        vbox({hbox({Growing{filter}, chooser}), Growing{m_table},
              withRole("muted",
                       paragraph(tr("A stronger blue is a higher value in its column. Your datasets are in bold.")))}));
    for (QWidget* half : std::initializer_list<QWidget*>{listing, tabs})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBody(hbox({new TablePicker(context)}), hbox({Growing{listing, 6}, Growing{tabs, 5}}));

    pinFirstColumn(m_table);
    connect(filter, &QLineEdit::textChanged, m_table, &GridView::setFilter);
    connect(chooser, &QPushButton::clicked, this, [this] {
        if (m_survey)
            chooseFeatures(this, m_survey->table.features, m_columns,
                           std::bind_front(&FeaturesPage::showColumns, this));
    });
    connect(m_table, &GridView::selectedRowsChanged, this,
            [this] { m_map->map()->setSelection(m_table->selectedRows()); });
    connect(m_map->map(), &InstanceMap::selected, m_table, &GridView::selectGridRows);
    connect(m_distributed, &QComboBox::currentIndexChanged, this, &FeaturesPage::showDistribution);
    for (const auto change : {&Workspace::datasetsChanged, &Workspace::tableChanged})
        connect(&workspace(), change, this, &FeaturesPage::markStale);
    connect(&workspace(), &Workspace::settingsChanged, this, [this] {
        m_measured.clear();
        markStale();
    });
}

void FeaturesPage::refresh()
{
    std::erase_if(m_measured,
                  [this](const auto& entry) { return std::ranges::count(workspace().datasets(), entry.first) == 0; });
    const TablePointer source = workspace().table();
    const ResultsTable& table = source->table;
    ResultsTable own = table.select({}, table.methods);
    const bool isOfTexts =
        std::ranges::any_of(table.features, [](const QString& id) { return featureIds().contains(id); });
    for (const DatasetPointer& dataset : isOfTexts ? workspace().datasets() : std::vector<DatasetPointer>()) {
        if (!m_measured.contains(dataset))
            measure(dataset);
        TableRow& row = own.rows.emplace_back(own.blankRow(workspace().nameOf(dataset)));
        std::ranges::transform(own.features, row.features.begin(),
                               [&](const QString& id) { return m_measured[dataset].value(id, unknown); });
    }
    const auto run = [own, source](const Work& work) {
        Survey survey{own, own.rowCount()};
        survey.table.append(source->table);
        survey.space = InstanceSpace::of(survey.table, work);
        return std::make_shared<const Survey>(std::move(survey));
    };
    context().jobs.abandon(m_surveying);
    m_surveying =
        context().jobs.run(tr("Drawing the map"), this, run, std::bind_front(&FeaturesPage::showSurvey, this));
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

void FeaturesPage::showSurvey(std::shared_ptr<const Survey> survey)
{
    constexpr std::size_t usualColumns = 12;
    const std::shared_ptr<const Survey> before = std::exchange(m_survey, std::move(survey));
    const QStringList& features = m_survey->table.features;
    if (!before || before->table.features != features) {
        std::vector<int> telling = m_survey->space.features;
        QStringList labels;
        std::ranges::transform(features, std::back_inserter(labels), featureLabel);
        refill(m_distributed, labels, telling.empty() ? -1 : telling.front());
        telling.resize(std::min(telling.size(), usualColumns));
        m_columns.clear();
        std::ranges::transform(telling, std::back_inserter(m_columns), [&](int feature) { return features[feature]; });
    }
    m_table->clearSelection();
    m_map->setSurvey(m_survey);
    showColumns(m_columns);
    showDistribution();
    showRanks();
}

void FeaturesPage::showColumns(const QStringList& features)
{
    constexpr int mostCorrelated = 40;
    const ResultsTable& table = m_survey->table;
    m_columns = features;
    m_columns.removeIf([&](const QString& id) { return !table.features.contains(id); });
    m_table->setGrid(featureGrid(m_survey, m_columns));
    m_table->setColumnWidth(0, std::min(m_table->columnWidth(0), 10 * fontMetrics().height()));
    const QStringList correlated = m_columns.mid(0, mostCorrelated);
    std::vector<std::vector<double>> values;
    for (const QString& id : correlated)
        values.push_back(table.featureColumn(static_cast<int>(table.features.indexOf(id)), table.rowsOf()));
    m_correlations->setCorrelations(correlated, correlated, correlationsAmong(values));
}

void FeaturesPage::showDistribution()
{
    constexpr int bins = 12;
    if (m_distributed->currentIndex() < 0)
        return m_distribution->setPlot({});
    const ResultsTable& table = m_survey->table;
    const std::vector<double> values = table.featureColumn(m_distributed->currentIndex(), table.rowsOf());
    const Axis axis(values);
    const std::vector<int> counts = axis.counts(values, bins);
    Plot plot{.xTitle = tr("Rows"), .yTitle = table.features[m_distributed->currentIndex()]};
    for (int bin = bins - 1; bin >= 0; --bin) {
        const QString edge = shownNumber(axis.roundValueAt(static_cast<double>(std::max(bin, 1)) / bins));
        plot.bars.push_back(
            {bin > 0 ? tr("from %1").arg(edge) : tr("below %1").arg(edge), static_cast<double>(counts[bin])});
    }
    m_distribution->setPlot(std::move(plot));
}

void FeaturesPage::showRanks()
{
    constexpr std::size_t mostMethods = 20;
    const ResultsTable& table = m_survey->table;
    const std::vector<int> methods = bestMethods(table, mostMethods);
    QStringList names;
    std::ranges::transform(methods, std::back_inserter(names),
                           [&](int method) { return methodName(table.methods[method]); });
    m_ranks->setRanking(names, methods.empty() ? Ranking() : rankMethods(table, methods));
}

} // namespace rulewright::gui
