#include "core/learn/gram_matrix.h"

#include "core/base/pages.h"
#include "core/base/platform.h"

#include <algorithm>

namespace rulewright {

GramMatrix::GramMatrix(const SparseMatrix& documents, const std::vector<int>& classStarts, std::int64_t budgetBytes)
    : m_documents(documents)
    , m_budgetBytes(budgetBytes)
    , m_index(documents)
    , m_firstSegments{0}
    , m_rows(documents.rowCount())
{
    constexpr int longestSegment = 1 << 16;
    for (std::size_t label = 0; label + 1 < classStarts.size(); ++label) {
        for (int start = classStarts[label]; start < classStarts[label + 1]; start += longestSegment)
            m_segmentStarts.push_back(start);
        m_firstSegments.push_back(static_cast<int>(m_segmentStarts.size()));
    }
    m_segmentStarts.push_back(classStarts.back());
}

GramMatrix::Row GramMatrix::compute(int document, const Classes& wanted, Buffer& buffer) const
{
    const std::size_t room = simd::padded(m_documents.rowCount());
    int length = static_cast<int>(offsetLength * m_segmentStarts.size());
    buffer.m_row.resize(length + room);
    buffer.m_allDots.resize(room);
    buffer.m_values.resize(room);
    buffer.m_columns.resize(room);

    const SparseRow query = m_documents.row(document);
    const bool whole = !wanted || !m_full;
    if (whole)
        m_index.dotProducts(query, 0, m_documents.rowCount(), buffer.m_allDots.data());
    std::uint16_t* row = buffer.m_row.data();
    std::memcpy(row, &length, sizeof(length));
    for (int label = 0; label + 1 < std::ssize(m_firstSegments); ++label) {
        const bool packs = whole || std::ranges::count(*wanted, label) > 0;
        for (int segment = m_firstSegments[label]; segment < m_firstSegments[label + 1]; ++segment) {
            if (packs && !whole)
                m_index.dotProducts(query, m_segmentStarts[segment], m_segmentStarts[segment + 1],
                                    buffer.m_allDots.data());
            length += packs ? packSegment(segment, row + length, buffer) : 0;
            std::memcpy(row + offsetLength * (segment + 1), &length, sizeof(length));
        }
    }
    return whole ? keep(document, {row, simd::padded(length)}) : row;
}

/// Returns how many cells it wrote.
int GramMatrix::packSegment(int segment, std::uint16_t* cells, Buffer& buffer) const
{
    // From this share of non-zero cells, a vector loop over the whole segment is faster than scattering them.
    constexpr double denseShare = 0.25;
    const int size = m_segmentStarts[segment + 1] - m_segmentStarts[segment];
    const float* dots = buffer.m_allDots.data() + m_segmentStarts[segment];
    const int nonZero = simd::compress(dots, size, buffer.m_columns.data(), buffer.m_values.data());
    if (nonZero >= denseShare * size) {
        simd::packDots(dots, size, cells);
        return size;
    }
    simd::packColumns(buffer.m_columns.data(), nonZero, cells);
    simd::packDots(buffer.m_values.data(), nonZero, cells + nonZero);
    return 2 * nonZero;
}

GramMatrix::Row GramMatrix::keep(int document, std::span<const std::uint16_t> row) const
{
    constexpr std::size_t blockLength = 16 << 20;
    std::unique_lock lock(m_keeping);
    const auto bytes = static_cast<std::int64_t>(row.size_bytes());
    if (m_full || m_keptBytes + bytes > m_budgetBytes) {
        m_full = true;
        return row.data();
    }
    if (m_free.size() < row.size()) {
        const std::size_t length = std::max(blockLength, row.size());
        m_free = {m_blocks.emplace_back(std::make_unique_for_overwrite<std::uint16_t[]>(length)).get(), length};
        platform::preferLargePages(m_free.data(), m_free.size_bytes());
    }
    std::uint16_t* copy = std::exchange(m_free, m_free.subspan(row.size())).data();
    m_keptBytes += bytes;
    lock.unlock();

    // If another thread was faster, its copy has the same bits.
    std::ranges::copy(row, copy);
    m_rows[document].store(copy, std::memory_order_release);
    return copy;
}

} // namespace rulewright
