#pragma once

#include "core/base/platform.h"
#include "core/numeric/dense.h"
#include <cstddef>
#include <span>
#include <vector>

namespace rulewright {

class Record;

/// The cells of one row that are not zero, by rising column.
struct SparseRow {
    const int* columns = nullptr;
    const float* values = nullptr;
    int size = 0;

    /// The cells in the columns from `begin` up to, but without, `end`.
    [[nodiscard]] SparseRow between(int begin, int end) const;
    /// Exactly 1 for a row that was scaled to unit length, so that rounding breaks no ties.
    [[nodiscard]] float squaredLength() const;
};

/// Compressed sparse rows, built one row after another, or dense ones.
class SparseMatrix {
public:
    explicit SparseMatrix(int columnCount = 0)
        : m_columnCount(columnCount)
    {
    }

    /// Rows whose cells are all stored, zeros too, with no column beside each. Only such a matrix may hold negative
    /// values, and no row can be added to it.
    [[nodiscard]] static SparseMatrix dense(std::vector<float> values, int columnCount);

    [[nodiscard]] bool isDense() const { return cellCount() == std::size_t(rowCount()) * m_columnCount; }
    /// Only of a dense one.
    [[nodiscard]] ConstView view() const { return {m_values.data(), rowCount(), m_columnCount}; }

    [[nodiscard]] int rowCount() const { return static_cast<int>(m_starts.size()) - 1; }
    [[nodiscard]] int columnCount() const { return m_columnCount; }
    [[nodiscard]] std::size_t cellCount() const { return m_values.size(); }
    [[nodiscard]] SparseRow row(int index) const
    {
        const std::size_t start = m_starts[index];
        return {m_columns.data() + (m_sharesColumns ? 0 : start), m_values.data() + start,
                static_cast<int>(m_starts[index + 1] - start)};
    }
    /// For loops that will soon ask for the row, and visit rows in random order.
    void prefetchStart(int index) const { platform::prefetch(&m_starts[index]); }
    [[nodiscard]] std::span<float> valuesOf(int index)
    {
        return {m_values.data() + m_starts[index], m_starts[index + 1] - m_starts[index]};
    }

    void reserve(std::size_t cells);
    void addCell(int column, float value)
    {
        m_columns.push_back(column);
        m_values.push_back(value);
    }
    void endRow() { m_starts.push_back(m_values.size()); }
    void addRow(SparseRow cells);

    [[nodiscard]] SparseMatrix selectRows(std::span<const int> rows) const;
    [[nodiscard]] SparseMatrix transposed() const;
    [[nodiscard]] std::vector<double> rowSums() const;
    [[nodiscard]] std::vector<double> columnSums() const;
    /// How many cells each column stores.
    [[nodiscard]] std::vector<int> columnSizes() const;
    [[nodiscard]] double sumOfSquares() const;

    [[nodiscard]] Record save() const;
    [[nodiscard]] static SparseMatrix load(const Record& record, int columnCount);

    bool operator==(const SparseMatrix&) const = default;

private:
    int m_columnCount;
    std::vector<std::size_t> m_starts{0};
    bool m_sharesColumns = false; ///< All rows have those of the first.
    std::vector<int> m_columns;
    std::vector<float> m_values;
};

} // namespace rulewright
