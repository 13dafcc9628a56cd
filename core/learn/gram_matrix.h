#pragma once

#include "core/base/platform.h"
#include "core/learn/inverted_index.h"
#include "core/numeric/kernel_loops.h"

#include <QtGlobal>

#include <array>
#include <atomic>
#include <cstring>
#include <memory>
#include <mutex>
#include <optional>

namespace rulewright {

/// The dot products among training documents, shared by all kernels, values of C and pairs of classes.
///
/// A row is computed on first use and kept while the budget lasts. Later rows are computed on every use, to the
/// same bits. Solvers sweep over the rows, so evicting one to keep another would gain nothing.
class GramMatrix {
public:
    /// A row is a list of 32-bit offsets, and then a segment for each class, or for each part of a very large one.
    /// A segment holds all its dot products, or else the columns and then the values of those that are not zero.
    using Row = const std::uint16_t*;

    /// A thread's room for computing a row. A row that is not kept lasts until the buffer's next use.
    class Buffer {
        friend class GramMatrix;
        std::vector<std::uint16_t> m_row;
        std::vector<float> m_allDots;
        std::vector<float> m_values;
        std::vector<int> m_columns;
    };

    GramMatrix(const SparseMatrix& documents, const std::vector<int>& classStarts, std::int64_t budgetBytes);
    Q_DISABLE_COPY_MOVE(GramMatrix)

    using Classes = std::optional<std::array<int, 2>>;
    /// It holds at least the wanted classes, or all if none are named. Safe to call from several threads.
    [[nodiscard]] Row row(int document, const Classes& wanted, Buffer& buffer) const
    {
        const Row kept = keptRow(document);
        return kept != nullptr ? kept : compute(document, wanted, buffer);
    }
    /// Null if it would have to be computed.
    [[nodiscard]] Row keptRow(int document) const { return m_rows[document].load(std::memory_order_acquire); }

    /// For loops that will soon ask for these classes' segments.
    void prefetchOffsets(int document, std::array<int, 2> classes) const
    {
        if (const Row row = keptRow(document)) {
            for (const int label : classes)
                platform::prefetch(row + offsetLength * m_firstSegments[label]);
        }
    }

    /// Where a row's cells for a class begin.
    [[nodiscard]] Row cellsOf(Row row, int label) const
    {
        int start = 0;
        std::memcpy(&start, row + offsetLength * m_firstSegments[label], sizeof(start));
        return row + start;
    }

    /// Calls `take` with the row's products with a class, and the place in the class from which their columns count.
    template <typename Take>
    void forEachSegment(Row row, int label, const Take& take) const
    {
        for (int segment = m_firstSegments[label]; segment < m_firstSegments[label + 1]; ++segment) {
            std::array<int, 2> ends{};
            std::memcpy(ends.data(), row + offsetLength * segment, sizeof(ends));
            const Row cells = row + ends[0];
            const int length = ends[1] - ends[0];
            const bool whole = length == m_segmentStarts[segment + 1] - m_segmentStarts[segment];
            if (length > 0) {
                take(whole ? simd::PackedDots{nullptr, cells, length}
                           : simd::PackedDots{cells, cells + length / 2, length / 2},
                     m_segmentStarts[segment] - m_segmentStarts[m_firstSegments[label]]);
            }
        }
    }

    [[nodiscard]] std::int64_t keptBytes() const { return m_keptBytes; }

private:
    static constexpr std::ptrdiff_t offsetLength = sizeof(int) / sizeof(std::uint16_t);

    Row compute(int document, const Classes& wanted, Buffer& buffer) const;
    int packSegment(int segment, std::uint16_t* cells, Buffer& buffer) const;
    Row keep(int document, std::span<const std::uint16_t> row) const;

    const SparseMatrix& m_documents;
    const std::int64_t m_budgetBytes;
    const InvertedIndex m_index;
    std::vector<int> m_segmentStarts;
    std::vector<int> m_firstSegments; ///< Of each class, and then their number.

    mutable std::vector<std::atomic<Row>> m_rows;
    mutable std::atomic<bool> m_full = false;
    mutable std::mutex m_keeping;
    mutable std::vector<std::unique_ptr<std::uint16_t[]>> m_blocks;
    mutable std::span<std::uint16_t> m_free;
    mutable std::int64_t m_keptBytes = 0;
};

} // namespace rulewright
