#include "core/numeric/sparse_matrix.h"

#include "core/base/pages.h"
#include "core/base/record.h"
#include "core/numeric/layers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rulewright {

SparseRow SparseRow::between(int begin, int end) const
{
    const int* first = std::lower_bound(columns, columns + size, begin);
    const int* last = std::lower_bound(first, columns + size, end);
    return {first, values + (first - columns), static_cast<int>(last - first)};
}

float SparseRow::squaredLength() const
{
    const double squares = layers::dot({values, values + size}, values);
    return std::abs(squares - 1) < 1e-4 ? 1.0F : static_cast<float>(squares);
}

SparseMatrix SparseMatrix::dense(std::vector<float> values, int columnCount)
{
    SparseMatrix matrix(columnCount);
    matrix.m_values = std::move(values);
    matrix.m_sharesColumns = true;
    matrix.m_columns.resize(columnCount);
    std::iota(matrix.m_columns.begin(), matrix.m_columns.end(), 0);
    for (std::size_t start = 0; start < matrix.cellCount(); start += columnCount)
        matrix.m_starts.push_back(start + columnCount);
    return matrix;
}

void SparseMatrix::reserve(std::size_t cells)
{
    reserveInLargePages(m_columns, cells);
    reserveInLargePages(m_values, cells);
}

void SparseMatrix::addRow(SparseRow cells)
{
    m_columns.insert(m_columns.end(), cells.columns, cells.columns + cells.size);
    m_values.insert(m_values.end(), cells.values, cells.values + cells.size);
    endRow();
}

SparseMatrix SparseMatrix::selectRows(std::span<const int> rows) const
{
    if (m_sharesColumns) {
        std::vector<float> values;
        values.reserve(rows.size() * m_columnCount);
        for (const int index : rows)
            values.insert(values.end(), row(index).values, row(index).values + m_columnCount);
        return dense(std::move(values), m_columnCount);
    }
    SparseMatrix selected(m_columnCount);
    selected.reserve(std::transform_reduce(rows.begin(), rows.end(), std::size_t{0}, std::plus(),
                                           [this](int index) { return m_starts[index + 1] - m_starts[index]; }));
    for (const int index : rows)
        selected.addRow(row(index));
    return selected;
}

SparseMatrix SparseMatrix::transposed() const
{
    SparseMatrix result(rowCount());
    result.m_starts.assign(m_columnCount + 1, 0);
    std::ranges::copy(columnSizes(), result.m_starts.begin() + 1);
    std::partial_sum(result.m_starts.begin(), result.m_starts.end(), result.m_starts.begin());

    result.reserve(cellCount());
    result.m_columns.resize(cellCount());
    result.m_values.resize(cellCount());
    std::vector<std::size_t> ends = result.m_starts;
    for (int index = 0; index < rowCount(); ++index) {
        const SparseRow cells = row(index);
        for (int cell = 0; cell < cells.size; ++cell) {
            const std::size_t target = ends[cells.columns[cell]]++;
            result.m_columns[target] = index;
            result.m_values[target] = cells.values[cell];
        }
    }
    return result;
}

std::vector<double> SparseMatrix::rowSums() const
{
    std::vector<double> sums(rowCount());
    for (int index = 0; index < rowCount(); ++index)
        sums[index] = std::accumulate(m_values.data() + m_starts[index], m_values.data() + m_starts[index + 1], 0.0);
    return sums;
}

std::vector<double> SparseMatrix::columnSums() const
{
    std::vector<double> sums(m_columnCount);
    for (int index = 0; index < rowCount(); ++index) {
        const SparseRow cells = row(index);
        for (int cell = 0; cell < cells.size; ++cell)
            sums[cells.columns[cell]] += cells.values[cell];
    }
    return sums;
}

std::vector<int> SparseMatrix::columnSizes() const
{
    std::vector<int> sizes(m_columnCount);
    for (const int column : m_columns)
        sizes[column] += m_sharesColumns ? rowCount() : 1;
    return sizes;
}

double SparseMatrix::sumOfSquares() const
{
    return std::accumulate(m_values.begin(), m_values.end(), 0.0,
                           [](double sum, double value) { return sum + value * value; });
}

Record SparseMatrix::save() const
{
    std::vector<int> sizes(rowCount());
    std::vector<int> columns;
    for (int index = 0; index < rowCount(); ++index) {
        sizes[index] = row(index).size;
        columns.insert(columns.end(), row(index).columns, row(index).columns + sizes[index]);
    }
    Record record;
    record.put("sizes", sizes);
    record.put("columns", columns);
    record.put("values", m_values);
    return record;
}

SparseMatrix SparseMatrix::load(const Record& record, int columnCount)
{
    SparseMatrix matrix(columnCount);
    for (const int size : record.integers("sizes", Record::anyCount, 0, columnCount))
        matrix.m_starts.push_back(matrix.m_starts.back() + size);
    const auto cells = static_cast<qint64>(matrix.m_starts.back());
    matrix.m_columns = record.integers("columns", cells, 0, columnCount - 1);
    matrix.m_values = record.numbers("values", cells);
    for (int index = 0; index < matrix.rowCount(); ++index) {
        const SparseRow cellsOfRow = matrix.row(index);
        const int* end = cellsOfRow.columns + cellsOfRow.size;
        Record::require(std::adjacent_find(cellsOfRow.columns, end, std::greater_equal()) == end);
    }
    return matrix;
}

} // namespace rulewright
