#include "app/gui/widgets/grid_model.h"

#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"
#include "core/base/spelling.h"
#include "core/formats/csv_writer.h"

#include <QApplication>

#include <cmath>

namespace rulewright::gui {

GridCell GridCell::count(qint64 number)
{
    return {QLocale().toString(number), static_cast<double>(number)};
}

GridCell GridCell::fixed(double number, int decimals, double heat)
{
    return std::isnan(number) ? GridCell() : GridCell{QLocale().toString(number, 'f', decimals), number, heat};
}

GridCell GridCell::rounded(double number, double heat)
{
    return std::isnan(number) ? GridCell() : GridCell{shownNumber(number, 3), number, heat};
}

Grid Grid::of(std::vector<GridColumn> columns, std::vector<std::vector<GridCell>> rows)
{
    const auto cells = std::make_shared<const std::vector<std::vector<GridCell>>>(std::move(rows));
    return {std::move(columns), static_cast<int>(cells->size()),
            [cells](int row, int column) { return (*cells)[row][column]; }};
}

QByteArray Grid::toCsv(const Work& work) const
{
    CsvWriter csv;
    for (const GridColumn& column : columns)
        csv.add(QString(column.title).replace(u'\n', u' '));
    csv.endRow();
    for (int row = 0; row < rowCount; ++row) {
        work.report(static_cast<double>(row) / rowCount);
        for (int column = 0; column < std::ssize(columns); ++column) {
            const GridCell content = cell(row, column);
            if (std::isnan(content.number))
                csv.add(content.text);
            else
                csv.add(content.number);
        }
        csv.endRow();
    }
    return csv.bytes();
}

void GridModel::setGrid(Grid grid)
{
    if (grid.rowCount == rowCount() && std::ssize(grid.columns) == columnCount() && rowCount() > 0) {
        m_grid = std::move(grid);
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_grid = std::move(grid);
    endResetModel();
}

int GridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_grid.rowCount;
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_grid.columns.size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    constexpr int longestShown = 300;
    constexpr int shortestWithToolTip = 24;
    const auto cell = [&] { return m_grid.cell(index.row(), index.column()); };
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return excerpt(cell().text, longestShown);
    case sortRole: {
        const GridCell content = cell();
        if (content.text.isEmpty())
            return std::numeric_limits<double>::lowest();
        return std::isnan(content.number) ? QVariant(content.text) : QVariant(content.number);
    }
    case Qt::ToolTipRole: {
        const GridCell content = cell();
        return plainToolTip(content.toolTip.isEmpty() && content.text.size() >= shortestWithToolTip ? content.text
                                                                                                    : content.toolTip);
    }
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (std::isnan(cell().number) ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    case Qt::BackgroundRole: {
        const double heat = cell().heat;
        return std::abs(heat) > 0 ? QVariant(Theme(QApplication::palette()).heat(heat)) : QVariant();
    }
    case Qt::FontRole: {
        QFont bold;
        bold.setBold(true);
        return cell().strong ? QVariant(bold) : QVariant();
    }
    default:
        return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const GridColumn& column = m_grid.columns[section];
    if (role == Qt::ToolTipRole)
        return plainToolTip(column.toolTip);
    if (role == Qt::TextAlignmentRole && rowCount() > 0)
        return data(index(0, section), role);
    return role == Qt::DisplayRole ? QVariant(column.title) : QVariant();
}

} // namespace rulewright::gui
