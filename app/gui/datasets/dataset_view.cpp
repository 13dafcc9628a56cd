#include "app/gui/datasets/dataset_view.h"

#include "core/base/spelling.h"

#include <QTabWidget>

#include <numeric>

namespace rulewright::gui {
namespace {

Grid documentsOf(const DatasetPointer& dataset, const std::shared_ptr<const std::vector<int>>& shown)
{
    const bool hasIds = dataset->data.ids.size() > 0;
    std::vector<GridColumn> columns{
        hasIds ? GridColumn{excerpt(dataset->data.origin->idColumn)}
               : GridColumn{DatasetView::tr("Line"), DatasetView::tr("Where the row starts in its file")},
        {DatasetView::tr("Label")},
        {DatasetView::tr("Text"), {}, true}};
    if (dataset->data.modelLabelCount() > 0)
        columns.push_back({DatasetView::tr("Labelled by")});
    return {columns, shown ? static_cast<int>(shown->size()) : dataset->data.size(), [=](int row, int column) {
                const Dataset& data = dataset->data;
                const int document = shown ? (*shown)[row] : row;
                if (column == 0)
                    return hasIds ? GridCell{toQString(data.ids[document])} : GridCell::count(data.lines[document]);
                if (column == 3)
                    return GridCell{data.sourceOf(document) == LabelSource::Model ? DatasetView::tr("a model")
                                                                                  : DatasetView::tr("a person")};
                return GridCell{column == 1 ? data.classes[data.labels[document]] : toQString(data.texts[document])};
            }};
}

Grid notesOf(const Overview& overview)
{
    std::vector<std::vector<GridCell>> rows;
    rows.reserve(overview.notes.size());
    for (const auto& [topic, text] : overview.notes)
        rows.push_back({{topicName(topic)}, {.text = text, .toolTip = text}});
    return Grid::of({{DatasetView::tr("About")}, {DatasetView::tr("Note"), {}, true}}, std::move(rows));
}

/// The first notes are on the labels, and matter most.
QString summaryOfNotes(const Overview& overview)
{
    constexpr int mostShown = 2;
    const QStringList notes = overview.sentences();
    if (notes.size() <= mostShown)
        return notes.join(u'\n');
    return notes.front() + u'\n' + DatasetView::tr("More notes, under Notes below: %L1.").arg(notes.size() - 1);
}

Grid skippedRowsOf(const std::shared_ptr<const Origin>& origin)
{
    return {{{DatasetView::tr("Line")}, {DatasetView::tr("Label")}, {DatasetView::tr("Text"), {}, true}},
            static_cast<int>(origin->skipped.size()),
            [origin](int row, int column) {
                const SkippedRow& skipped = origin->skipped[row];
                return column == 0 ? GridCell::count(skipped.line)
                                   : GridCell{column == 1 ? skipped.label : skipped.text};
            }};
}

} // namespace

DatasetView::DatasetView(Context& context)
    : m_context(context)
    , m_notes(withRole("news", paragraph({}, "datasetNotes")))
    , m_balance(new ChartView(context, "classBalance"))
    , m_lengths(new ChartView(context, "documentLengths"))
    , m_tabs(new QTabWidget)
    , m_query(searchBox(tr("Search texts and labels"), "documentSearch"))
    , m_documents(new GridView(context, "documents", tr("Documents"), GridView::Order::Fixed))
    , m_classes(new GridView(context, "classes", tr("Classes")))
    , m_skipped(new GridView(context, "skippedRows", tr("Skipped rows"), GridView::Order::Fixed))
    , m_allNotes(new GridView(context, "allNotes", tr("Notes")))
{
    m_allNotes->setEmptyText(tr("Nothing needs care."));
    m_documents->setEmptyText(tr("No document holds that text."));
    m_skipped->setEmptyText(tr("Every row had a text and a label."));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_documents, tr("Documents"));
    m_tabs->addTab(m_classes, tr("Classes"));
    m_tabs->addTab(m_skipped, tr("Skipped rows"));
    m_tabs->addTab(m_allNotes, tr("Notes"));
    m_query->setMinimumWidth(18 * fontMetrics().height());
    m_tabs->setCornerWidget(panel(hbox({m_query}), 1));
    setLayout(vbox({m_notes, Growing{hbox({Growing{m_balance}, Growing{m_lengths}}), 5}, Growing{m_tabs, 6}}));
    layout()->setContentsMargins({});
    connect(m_query, &QLineEdit::textChanged, this, &DatasetView::search);
}

void DatasetView::setDataset(const DatasetPointer& dataset)
{
    if (std::exchange(m_dataset, dataset) == dataset)
        return;
    const Overview& overview = dataset->overview;
    m_notes->setText(summaryOfNotes(overview));
    m_notes->setVisible(!overview.notes.empty());
    m_allNotes->setGrid(notesOf(overview));
    m_tabs->setTabText(3, tr("Notes (%L1)").arg(overview.notes.size()));

    constexpr std::size_t mostBars = 10;
    std::vector<Bar> bars = classesBySize(dataset->data);
    std::vector<std::vector<GridCell>> rows;
    rows.reserve(bars.size());
    for (const Bar& bar : bars)
        rows.push_back({{bar.name},
                        GridCell::count(std::llround(bar.value)),
                        GridCell::fixed(100 * bar.value / dataset->data.size(), 1)});
    m_classes->setGrid(Grid::of({{tr("Class")}, {tr("Documents")}, {tr("Share in %")}}, std::move(rows)));
    m_balance->setTitle(bars.size() > mostBars ? tr("The %1 largest of %L2 classes").arg(mostBars).arg(bars.size())
                                               : tr("Class balance"));
    bars.resize(std::min(bars.size(), mostBars));
    m_balance->setPlot({.xTitle = tr("Documents"), .yTitle = tr("Class"), .bars = bars});

    m_lengths->setTitle(overview.longDocuments > 0
                            ? tr("Document length, but for the longest %L1").arg(overview.longDocuments)
                            : tr("Document length"));
    m_lengths->setPlot({.xTitle = tr("Words, without stop words"),
                        .yTitle = tr("Documents"),
                        .series = {histogramSeries(overview.lengths)}});
    m_skipped->setGrid(skippedRowsOf(dataset->data.origin));
    m_tabs->setTabText(1, tr("Classes (%L1)").arg(dataset->data.classes.size()));
    m_tabs->setTabText(2, tr("Skipped rows (%L1)").arg(dataset->data.origin->skipped.size()));
    m_query->clear();
    search();
}

void DatasetView::search()
{
    const auto show = [this](const std::shared_ptr<const std::vector<int>>& found) {
        m_documents->setGrid(documentsOf(m_dataset, found));
        m_tabs->setTabText(0, tr("Documents (%L1)").arg(m_documents->grid().rowCount));
    };
    m_context.jobs.abandon(m_search);
    if (m_query->text().isEmpty())
        return show(nullptr);
    m_tabs->setCurrentWidget(m_documents);
    m_query->setFocus();
    const auto find = [dataset = m_dataset, query = m_query->text()](const Work& work) {
        return std::make_shared<const std::vector<int>>(dataset->data.search(query, work));
    };
    m_search = m_context.jobs.run(tr("Searching"), this, find, show);
}

} // namespace rulewright::gui
