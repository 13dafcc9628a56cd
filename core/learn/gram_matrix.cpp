#include "core/learn/gram_matrix.h"

#include "core/numeric/simd.h"

#include <algorithm>
#include <memory>

namespace rulewright {

float GramRow::at(int label, int column) const
{
    const SparseRow cells = segment(label);
    if (cells.columns == nullptr)
        return cells.size == 0 ? 0.0F : cells.values[column];
    const int* found = std::lower_bound(cells.columns, cells.columns + cells.size, column);
    return found != cells.columns + cells.size && *found == column ? cells.values[found - cells.columns] : 0.0F;
}

GramMatrix::GramMatrix(const SparseMatrix& documents, const std::vector<int>& classStarts, std::int64_t budgetBytes)
    : m_documents(documents)
    , m_classStarts(classStarts)
    , m_budgetBytes(budgetBytes)
    , m_index(documents)
    , m_rows(documents.rowCount())
{
}

GramMatrix::~GramMatrix()
{
    for (const auto& row : m_rows)
        delete row.load();
}

const GramRow& GramMatrix::compute(int document, int firstClass, int secondClass, Buffer& buffer) const
{
    const int classCount = static_cast<int>(m_classStarts.size()) - 1;
    const std::size_t room = simd::padded(m_documents.rowCount());
    GramRow& row = buffer.m_row;
    buffer.m_allDots.resize(room);
    row.m_dots.resize(room);
    row.m_columns.resize(room);
    row.m_starts.resize(classCount + 1);

    const SparseRow query = m_documents.row(document);
    const bool whole = !m_full;
    if (whole)
        m_index.dotProducts(query, 0, m_documents.rowCount(), buffer.m_allDots.data());
    for (int label = 0; label < classCount; ++label) {
        const bool wanted = whole || label == firstClass || label == secondClass;
        if (wanted && !whole)
            m_index.dotProducts(query, m_classStarts[label], m_classStarts[label + 1], buffer.m_allDots.data());
        row.m_starts[label + 1] = wanted ? appendSegment(label, row.m_starts[label], buffer) : row.m_starts[label];
    }
    return whole ? keep(document, row) : row;
}

GramRow::Start GramMatrix::appendSegment(int label, GramRow::Start start, Buffer& buffer) const
{
    // From this share of non-zero cells, a vector loop over the whole segment is faster than scattering them.
    constexpr double denseShare = 0.3;
    const int first = m_classStarts[label];
    const int size = m_classStarts[label + 1] - first;
    const float* allDots = buffer.m_allDots.data() + first;
    float* dots = buffer.m_row.m_dots.data() + start.dot;

    const int nonZero = simd::compress(allDots, size, buffer.m_row.m_columns.data() + start.column, dots);
    if (nonZero < denseShare * size)
        return {start.dot + nonZero, start.column + nonZero};
    std::copy_n(allDots, size, dots);
    return {start.dot + size, start.column};
}

const GramRow& GramMatrix::keep(int document, const GramRow& row) const
{
    const GramRow::Start end = row.m_starts.back();
    const std::size_t dotCount = simd::padded(end.dot);
    const auto bytes = static_cast<std::int64_t>(sizeof(GramRow) + row.m_starts.size() * sizeof(end)
                                                 + dotCount * sizeof(float) + end.column * sizeof(int));
    if (m_keptBytes.fetch_add(bytes) + bytes > m_budgetBytes) {
        m_keptBytes -= bytes;
        m_full = true;
        return row;
    }

    auto copy = std::make_unique<GramRow>();
    copy->m_starts = row.m_starts;
    copy->m_dots.assign(row.m_dots.data(), row.m_dots.data() + dotCount);
    copy->m_columns.assign(row.m_columns.data(), row.m_columns.data() + end.column);
    const GramRow* earlier = nullptr;
    if (m_rows[document].compare_exchange_strong(earlier, copy.get()))
        return *copy.release();
    m_keptBytes -= bytes; // Another thread was faster.
    return *earlier;
}

} // namespace rulewright
