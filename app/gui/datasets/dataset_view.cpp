#include "app/gui/datasets/dataset_view.h"

#include "core/base/spelling.h"
#include "core/dataset/label_sources.h"

#include <QFileInfo>
#include <QTabWidget>

#include <numeric>

namespace rulewright::gui {
namespace {

/// A document's place in its file, the middle columns that the caller fills, and then the rest of its row.
Grid withRows(const DatasetPointer& dataset, Grid middle, const std::function<int(int row)>& idAt)
{
    constexpr qsizetype mostOthers = 30;
    const DocumentTable& table = dataset->data.origin->table;
    std::vector<GridColumn> columns{
        table.idColumn() >= 0
            ? GridColumn{excerpt(table.columns()[table.idColumn()])}
            : GridColumn{DatasetView::tr("Line"), DatasetView::tr("Where the row starts in its file")}};
    columns.insert(columns.end(), middle.columns.begin(), middle.columns.end());
    constexpr int fileColumn = -1;
    std::vector<int> others(table.files().size() > 1 ? 1 : 0, fileColumn);
    for (int column = 0; column < std::min(table.columns().size(), mostOthers); ++column) {
        if (column != table.idColumn())
            others.push_back(column);
    }
    for (const int column : others)
        columns.push_back({column == fileColumn ? DatasetView::tr("File") : excerpt(table.columns()[column])});
    return {columns, middle.rowCount, [=, &table](int row, int column) {
                const int id = idAt(row);
                if (column == 0)
                    return table.idColumn() >= 0 ? GridCell{toQString(table.cell(id, table.idColumn()))}
                                                 : GridCell::count(dataset->data.origin->table.lineOf(id));
                if (column <= std::ssize(middle.columns))
                    return middle.cell(row, column - 1);
                const int other = others[column - 1 - middle.columns.size()];
                return GridCell{other == fileColumn ? QFileInfo(table.fileOf(id)).fileName()
                                                    : toQString(table.cell(id, other))};
            }};
}

Grid documentsOf(const DatasetPointer& dataset, const std::shared_ptr<const std::vector<int>>& shown)
{
    std::vector<GridColumn> columns{{DatasetView::tr("Label")}, {DatasetView::tr("Text"), {}, true}};
    if (dataset->data.modelLabelCount() > 0)
        columns.push_back({DatasetView::tr("Labelled by")});
    const auto documentAt = [=](int row) { return shown ? (*shown)[row] : row; };
    const auto cellAt = [=](int row, int column) {
        const Dataset& data = dataset->data;
        const int document = documentAt(row);
        if (column == 2)
            return GridCell{nameOf(data.sourceOf(document))};
        return GridCell{column == 0 ? data.classes[data.labels[document]] : toQString(data.texts[document])};
    };
    return withRows(dataset, {columns, shown ? static_cast<int>(shown->size()) : dataset->data.size(), cellAt},
                    [=](int row) { return dataset->data.idOf(documentAt(row)); });
}

Grid unlabelledOf(const DatasetPointer& dataset)
{
    const auto unlabelled = dataset->data.unlabelled;
    return withRows(dataset,
                    {{{DatasetView::tr("Text"), {}, true}},
                     unlabelled->texts.size(),
                     [=](int row, int) { return GridCell{toQString(unlabelled->texts[row])}; }},
                    [=](int row) { return unlabelled->ids[row]; });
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
    return {{{DatasetView::tr("Line")}, {DatasetView::tr("Label"), {}, true}},
            static_cast<int>(origin->skipped.size()),
            [origin](int row, int column) {
                const SkippedRow& skipped = origin->skipped[row];
                return column == 0 ? GridCell::count(skipped.line) : GridCell{skipped.label};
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
    , m_documents(new DocumentGrid(context, "documents", tr("Documents"), GridView::Order::Fixed,
                                   DocumentGrid::Labels::Current))
    , m_classes(new GridView(context, "classes", tr("Classes")))
    , m_unlabelled(new DocumentGrid(context, "unlabelledDocuments", tr("Unlabelled documents"), GridView::Order::Fixed,
                                    DocumentGrid::Labels::Current))
    , m_skipped(new GridView(context, "skippedRows", tr("Skipped rows"), GridView::Order::Fixed))
    , m_allNotes(new GridView(context, "allNotes", tr("Notes")))
{
    m_allNotes->setEmptyText(tr("Nothing needs care."));
    m_documents->setEmptyText(tr("No document holds that text."));
    m_unlabelled->setEmptyText(tr("Every document has a label."));
    m_skipped->setEmptyText(tr("Every row had a text."));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_documents, tr("Documents"));
    m_tabs->addTab(m_unlabelled, tr("Unlabelled"));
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
    const DatasetPointer earlier = std::exchange(m_dataset, dataset);
    if (earlier == dataset)
        return;
    const bool isRelabelled = earlier && earlier->id == dataset->id && dataset->book;
    m_context.jobs.abandon(m_describing);
    if (dataset->overview || !isRelabelled)
        showOverview(dataset->overview.value_or(Overview()));
    if (!dataset->overview) {
        m_describing = m_context.jobs.run(
            tr("Describing the dataset"), this, [dataset](const Work& work) { return overviewOf(dataset->data, work); },
            std::bind_front(&DatasetView::showOverview, this));
    }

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

    m_skipped->setGrid(skippedRowsOf(dataset->data.origin));
    m_unlabelled->setDocuments(unlabelledOf(dataset), dataset->id,
                               [dataset](int row) { return dataset->data.unlabelled->ids[row]; });
    m_tabs->setTabText(m_tabs->indexOf(m_unlabelled), tr("Unlabelled (%L1)").arg(m_unlabelled->grid().rowCount));
    m_tabs->setTabText(m_tabs->indexOf(m_classes), tr("Classes (%L1)").arg(dataset->data.labelNames().size()));
    m_tabs->setTabText(m_tabs->indexOf(m_skipped), tr("Skipped rows (%L1)").arg(dataset->data.origin->skipped.size()));
    if (!isRelabelled) {
        m_query->clear();
        if (dataset->data.size() == 0)
            m_tabs->setCurrentWidget(m_unlabelled);
    }
    search();
}

void DatasetView::showOverview(const Overview& overview)
{
    m_notes->setText(summaryOfNotes(overview));
    m_notes->setVisible(!overview.notes.empty());
    m_allNotes->setGrid(notesOf(overview));
    m_tabs->setTabText(m_tabs->indexOf(m_allNotes), tr("Notes (%L1)").arg(overview.notes.size()));
    m_lengths->setTitle(overview.longDocuments > 0
                            ? tr("Document length, but for the longest %L1").arg(overview.longDocuments)
                            : tr("Document length"));
    m_lengths->setPlot({.xTitle = tr("Words, without stop words"),
                        .yTitle = tr("Documents"),
                        .series = {histogramSeries(overview.lengths)}});
}

void DatasetView::search()
{
    const auto show = [this](const std::shared_ptr<const std::vector<int>>& found) {
        m_documents->setDocuments(documentsOf(m_dataset, found), m_dataset->id, [found, dataset = m_dataset](int row) {
            return dataset->data.idOf(found ? (*found)[row] : row);
        });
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
