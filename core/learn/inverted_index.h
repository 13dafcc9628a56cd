#pragma once

#include "core/numeric/sparse_matrix.h"

namespace rulewright {

/// Compares a query with many documents by walking only the documents that share one of its words.
class InvertedIndex {
public:
    static constexpr double bytesPerCell = 16; ///< About, with the columns of common words.

    explicit InvertedIndex(const SparseMatrix& documents);

    [[nodiscard]] int documentCount() const { return m_postings.columnCount(); }

    /// Writes the dot products with the documents from `begin` up to `end` to the same places of `dots`, which must
    /// be padded for vector stores. Two texts with no words are alike, so their product counts as 1.
    void dotProducts(const SparseRow& query, int begin, int end, float* dots) const;

    /// Writes Σ min(queryᵢ, documentᵢ) for every document.
    void overlaps(const SparseRow& query, float* sums) const;

private:
    /// The word's weight in every document, or null if the word is too rare for that to pay.
    [[nodiscard]] const float* denseColumn(int word) const;

    SparseMatrix m_postings;
    std::vector<int> m_blankDocuments;
    std::vector<std::ptrdiff_t> m_denseStarts;
    std::vector<float> m_denseColumns;
};

} // namespace rulewright
