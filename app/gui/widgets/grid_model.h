#pragma once

#include "core/base/numbers.h"
#include "core/base/work.h"

#include <QAbstractTableModel>

namespace rulewright::gui {

struct GridCell {
    QString text;
    double number = unknown; ///< If known, the cell sorts and exports as this number.
    double heat = 0.0; ///< From −1 to 1.
    bool strong = false;
    QString toolTip;

    [[nodiscard]] static GridCell count(qint64 number);
    [[nodiscard]] static GridCell fixed(double number, int decimals, double heat = 0.0);
    [[nodiscard]] static GridCell rounded(double number, double heat = 0.0);
};

struct GridColumn {
    QString title;
    QString toolTip;
    bool stretches = false;
    int leastWidth = 0; ///< The width that a column that stretches keeps, in heights of a line.
};

/// The content of a table. An export calls `cell` from a job, so it must capture only values that never change.
struct Grid {
    std::vector<GridColumn> columns;
    int rowCount = 0;
    std::function<GridCell(int row, int column)> cell;

    [[nodiscard]] static Grid of(std::vector<GridColumn> columns, std::vector<std::vector<GridCell>> rows);
    [[nodiscard]] QByteArray toCsv(const Work& work = {}) const;
};

class GridModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;
    static constexpr int sortRole = Qt::UserRole;

    [[nodiscard]] const Grid& grid() const { return m_grid; }
    /// A grid of the same size keeps the view's selection and scroll position.
    void setGrid(Grid grid);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Grid m_grid;
};

} // namespace rulewright::gui
