#pragma once

#include "app/gui/widgets/context.h"
#include "app/gui/widgets/grid_model.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace rulewright::gui {

/// A read-only table that copies, and exports as CSV.
class GridView : public QTableView {
    Q_OBJECT
public:
    /// Sorting is for tables that are small enough to sort between two frames.
    enum class Order { Fixed, Sortable };

    /// `title` names the table to screen readers and in the name of its export.
    GridView(Context& context, const char* name, const QString& title, Order order = Order::Sortable);

    [[nodiscard]] const Grid& grid() const { return m_model.grid(); }
    void setGrid(Grid grid);
    /// Shows only the rows with this text in some cell. It needs a sortable table.
    void setFilter(const QString& text);
    /// What to show in place of no rows.
    void setEmptyText(const QString& text);

    /// As rows of the grid, whatever the order on screen.
    [[nodiscard]] std::vector<int> selectedRows() const;
    void selectGridRow(int row);
    void selectGridRows(const std::vector<int>& rows);

signals:
    void cellChosen(int row, int column);
    void selectedRowsChanged();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int gridRowOf(const QModelIndex& index) const;
    void fitRows();
    void fitColumns();
    void stretchColumns();
    void copySelection(Context& context);

    GridModel m_model;
    QSortFilterProxyModel m_proxy;
    QString m_emptyText;
};

} // namespace rulewright::gui
