#pragma once

#include "core/learn/inverted_index.h"

#include <QtGlobal>

#include <atomic>
#include <cstdint>

namespace rulewright {

/// One document's dot products with a class-sorted list of documents, in one segment per class.
class GramRow {
public:
    /// Its columns count from the class's first document. They are null if it is stored whole, zeros included.
    [[nodiscard]] SparseRow segment(int label) const
    {
        const Start from = m_starts[label];
        const Start to = m_starts[label + 1];
        return {from.column == to.column ? nullptr : m_columns.data() + from.column, m_dots.data() + from.dot,
                to.dot - from.dot};
    }
    [[nodiscard]] float at(int label, int column) const;

private:
    friend class GramMatrix;
    struct Start {
        int dot = 0;
        int column = 0;
    };

    std::vector<Start> m_starts;
    std::vector<float> m_dots;
    std::vector<int> m_columns;
};

/// The dot products among training documents, shared by all kernels, values of C and pairs of classes.
/// A row is computed on first use and kept while the budget lasts. Later rows are computed on every use, to the
/// same bits. Solvers sweep over the rows, so evicting one to keep another would gain nothing.
class GramMatrix {
public:
    /// A thread's room for computing a row. A row that is not kept lasts until the buffer's next use.
    class Buffer {
        friend class GramMatrix;
        GramRow m_row;
        std::vector<float> m_allDots;
    };

    GramMatrix(const SparseMatrix& documents, const std::vector<int>& classStarts, std::int64_t budgetBytes);
    ~GramMatrix();
    Q_DISABLE_COPY_MOVE(GramMatrix)

    /// A row that holds at least the segments of two classes. Safe to call from several threads.
    [[nodiscard]] const GramRow& row(int document, int firstClass, int secondClass, Buffer& buffer) const
    {
        const GramRow* kept = m_rows[document].load(std::memory_order_acquire);
        return kept != nullptr ? *kept : compute(document, firstClass, secondClass, buffer);
    }

    [[nodiscard]] std::int64_t keptBytes() const { return m_keptBytes; }

private:
    const GramRow& compute(int document, int firstClass, int secondClass, Buffer& buffer) const;
    GramRow::Start appendSegment(int label, GramRow::Start start, Buffer& buffer) const;
    const GramRow& keep(int document, const GramRow& row) const;

    const SparseMatrix& m_documents;
    const std::vector<int>& m_classStarts;
    const std::int64_t m_budgetBytes;
    const InvertedIndex m_index;
    mutable std::vector<std::atomic<const GramRow*>> m_rows;
    mutable std::atomic<std::int64_t> m_keptBytes = 0;
    mutable std::atomic<bool> m_full = false;
};

} // namespace rulewright
