#include "app/gui/widgets/grid_view.h"

#include "core/formats/csv_writer.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace rulewright::gui {
namespace {

/// Keeps a number from running into the text beside it. A style sheet's padding does not move a cell's text.
class PaddedCells final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = QChar(QChar::Nbsp) + option->text + QChar(QChar::Nbsp);
    }
};

} // namespace

GridView::GridView(Context& context, const char* name, const QString& title, Order order)
{
    setObjectName(name);
    setAccessibleName(title);
    if (order == Order::Sortable) {
        m_proxy.setSourceModel(&m_model);
        m_proxy.setSortRole(GridModel::sortRole);
        m_proxy.setSortCaseSensitivity(Qt::CaseInsensitive);
        m_proxy.setFilterCaseSensitivity(Qt::CaseInsensitive);
        m_proxy.setFilterKeyColumn(-1);
        setModel(&m_proxy);
        horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
        horizontalHeader()->setSortIndicatorClearable(true);
        setSortingEnabled(true);
    } else {
        setModel(&m_model);
    }
    // To paint a title, the header would otherwise ask of every selected row whether its column is selected whole.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model(), this));
    fitRows();
    constexpr int rowsToMeasure = 100;
    horizontalHeader()->setResizeContentsPrecision(rowsToMeasure);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setItemDelegate(new PaddedCells(this));
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy"), QKeySequence::Copy, this, [this, &context] {
        copySelection(context);
    })->setShortcutContext(Qt::WidgetShortcut);
    addAction(tr("&Export as CSV…"), QKeySequence(tr("Ctrl+E")), this, [this, &context] {
        context.saveCsvAs(this, accessibleName(), [content = grid()](const Work& work) { return content.toCsv(work); });
    })->setShortcutContext(Qt::WidgetShortcut);

    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            emit cellChosen(gridRowOf(index), index.column());
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &GridView::selectedRowsChanged);
}

void GridView::setGrid(Grid grid)
{
    const bool sameLayout = m_model.rowCount() > 0
        && std::ranges::equal(grid.columns, this->grid().columns, {}, &GridColumn::title, &GridColumn::title);
    const bool sameRows = grid.rowCount == m_model.rowCount();
    m_model.setGrid(std::move(grid));
    if (isSortingEnabled() && !sameLayout) // A column that did not exist could not be sorted by.
        m_proxy.sort(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());
    constexpr int fewRows = 200;
    if (!sameLayout || !sameRows || m_model.rowCount() <= fewRows)
        fitColumns();
}

void GridView::setFilter(const QString& text)
{
    m_proxy.setFilterFixedString(text);
}

void GridView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

std::vector<int> GridView::selectedRows() const
{
    std::vector<int> rows;
    // Qt's own list of rows asks about every cell of each.
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && range.left() == 0; ++row)
            rows.push_back(gridRowOf(model()->index(row, 0)));
    }
    return rows;
}

void GridView::selectGridRow(int row)
{
    const QModelIndex index = m_model.index(row, 0);
    setCurrentIndex(model() == &m_proxy ? m_proxy.mapFromSource(index) : index);
}

void GridView::selectGridRows(const std::vector<int>& rows)
{
    QItemSelection selection;
    for (const int row : rows) {
        const QModelIndex index =
            model() == &m_proxy ? m_proxy.mapFromSource(m_model.index(row, 0)) : m_model.index(row, 0);
        if (index.isValid())
            selection.select(index, index.siblingAtColumn(m_model.columnCount() - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        scrollTo(std::ranges::min(selection, {}, &QItemSelectionRange::top).topLeft());
}

void GridView::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &GridView::fitColumns, Qt::QueuedConnection);
}

void GridView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    stretchColumns();
}

void GridView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    }
}

int GridView::gridRowOf(const QModelIndex& index) const
{
    return model() == &m_proxy ? m_proxy.mapToSource(index).row() : index.row();
}

void GridView::fitRows()
{
    const int height = fontMetrics().height() * 3 / 2 + 2;
    if (verticalHeader()->defaultSectionSize() != height) // Setting it visits every row.
        verticalHeader()->setDefaultSectionSize(height);
}

void GridView::fitColumns()
{
    constexpr int mostMeasured = 80;
    constexpr int arrowRoom = 10; // The style keeps it free in every title, sorted or not.
    const int em = fontMetrics().height();
    fitRows();
    for (int column = 0; column < std::min(m_model.columnCount(), mostMeasured); ++column) {
        if (grid().columns[column].stretches)
            continue;
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Interactive);
        const int titleWidth = fontMetrics().size(0, grid().columns[column].title).width() + em + arrowRoom;
        setColumnWidth(column, std::min(std::max(sizeHintForColumn(column) + 2, titleWidth), 24 * em));
    }
    stretchColumns();
    updateGeometry();
}

/// Rather than squeeze a name to nothing, the table scrolls, if it may.
void GridView::stretchColumns()
{
    const int narrowest = horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff ? 0 : 6 * fontMetrics().height();
    const auto leastOf = [&](int column) {
        return std::max(narrowest, grid().columns[column].leastWidth * fontMetrics().height());
    };
    int needed = 0;
    for (int column = 0; column < m_model.columnCount(); ++column)
        needed += grid().columns[column].stretches ? leastOf(column) : columnWidth(column);
    const bool fits = narrowest == 0 || needed <= viewport()->width();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        if (!grid().columns[column].stretches)
            continue;
        const QHeaderView::ResizeMode mode = fits ? QHeaderView::Stretch : QHeaderView::Interactive;
        horizontalHeader()->setSectionResizeMode(column, mode);
        if (!fits)
            setColumnWidth(column, leastOf(column));
    }
}

void GridView::copySelection(Context& context)
{
    std::vector<std::array<int, 3>> spans; // A row of the grid, and its first and last column.
    const QItemSelection selection = selectionModel()->selection();
    for (const QItemSelectionRange& range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            spans.push_back(
                {model() == &m_proxy ? gridRowOf(model()->index(row, 0)) : row, range.left(), range.right()});
    }
    const bool isQuick = std::ssize(spans) * m_model.columnCount() < 10'000;
    auto spell = [content = grid(), spans = std::move(spans)](const Work& work) {
        CsvWriter csv(CsvWriter::Cells::Guarded, '\t');
        for (const auto [row, first, last] : spans) {
            work.checkpoint();
            for (int column = first; column <= last; ++column)
                csv.add(content.cell(row, column).text);
            csv.endRow();
        }
        return QString::fromUtf8(csv.bytes());
    };
    const auto offer = [](const QString& text) { QApplication::clipboard()->setText(text); };
    if (isQuick) // It must not wait behind a long job.
        return offer(spell({}));
    context.jobs.run(tr("Copying"), this, std::move(spell), offer);
}

} // namespace rulewright::gui
