#include "app/gui/widgets/pinned_column.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>
#include <QWheelEvent>

namespace rulewright::gui {
namespace {

/// A second view of the same rows, which lies over the table's left edge once that has scrolled away.
class PinnedColumn final : public QTableView {
public:
    explicit PinnedColumn(QTableView* table)
        : QTableView(table)
        , m_table(table)
        , m_cells(table->viewport())
    {
        setObjectName("pinnedColumn");
        setAccessibleName(table->accessibleName());
        setModel(table->model());
        setSelectionModel(table->selectionModel());
        setItemDelegate(table->itemDelegate());
        setSelectionBehavior(table->selectionBehavior());
        setAlternatingRowColors(table->alternatingRowColors());
        setShowGrid(table->showGrid());
        setWordWrap(table->wordWrap());
        setFocusPolicy(Qt::NoFocus);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        horizontalHeader()->setHighlightSections(false);
        verticalHeader()->hide();
        hide();

        connect(table->horizontalScrollBar(), &QScrollBar::valueChanged, this, &PinnedColumn::follow);
        connect(table->verticalScrollBar(), &QScrollBar::valueChanged, this, &PinnedColumn::follow);
        connect(table->horizontalHeader(), &QHeaderView::sectionResized, this, &PinnedColumn::follow);
        m_cells->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == m_cells && event->type() == QEvent::Resize)
            follow();
        return QTableView::eventFilter(watched, event);
    }

    void wheelEvent(QWheelEvent* event) override { QCoreApplication::sendEvent(m_cells, event); }
    /// The table scrolls to the current cell, and this follows it.
    void scrollTo(const QModelIndex& /*index*/, ScrollHint /*hint*/) override { }

private:
    void follow()
    {
        setVisible(m_table->horizontalScrollBar()->value() > 0);
        if (isHidden())
            return;
        const QRect titles = m_table->horizontalHeader()->geometry();
        const int width = std::min(m_table->columnWidth(0), titles.width() / 2);
        horizontalHeader()->setFixedHeight(titles.height());
        verticalHeader()->setDefaultSectionSize(m_table->verticalHeader()->defaultSectionSize());
        setColumnWidth(0, width);
        setGeometry(titles.x(), titles.y(), width, titles.height() + m_cells->height());
        updateGeometries();
        verticalScrollBar()->setValue(m_table->verticalScrollBar()->value());
    }

    QTableView* m_table;
    QWidget* m_cells; ///< The table cannot be asked for it while it is destroyed, and events still come then.
};

} // namespace

void pinFirstColumn(QTableView* table)
{
    (new PinnedColumn(table))->raise();
}

} // namespace rulewright::gui
