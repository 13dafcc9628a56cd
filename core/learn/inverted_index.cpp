#include "core/learn/inverted_index.h"

#include "core/numeric/scatter.h"
#include "core/numeric/simd.h"

#include <algorithm>

namespace rulewright {
namespace {

/// A vector loop over all documents beats a walk of the postings when one document in this many has the word.
constexpr int denseShare = 8;
constexpr std::ptrdiff_t notDense = -1;

} // namespace

InvertedIndex::InvertedIndex(const SparseMatrix& documents)
    : m_postings(documents.transposed())
    , m_denseStarts(documents.columnCount(), notDense)
{
    for (int document = 0; document < documentCount(); ++document) {
        if (documents.row(document).size == 0)
            m_blankDocuments.push_back(document);
    }
    for (int word = 0; word < m_postings.rowCount(); ++word) {
        const SparseRow postings = m_postings.row(word);
        if (postings.size <= documentCount() / denseShare)
            continue;
        m_denseStarts[word] = std::ssize(m_denseColumns);
        m_denseColumns.resize(m_denseColumns.size() + simd::padded(documentCount()));
        for (int posting = 0; posting < postings.size; ++posting)
            m_denseColumns[m_denseStarts[word] + postings.columns[posting]] = postings.values[posting];
    }
}

void InvertedIndex::dotProducts(const SparseRow& query, int begin, int end, float* dots) const
{
    std::fill(dots + begin, dots + end, 0.0F);
    if (query.size == 0) {
        for (const int document : m_blankDocuments)
            dots[document] = 1.0F;
    }
    const bool everyDocument = end - begin == documentCount();
    for (int cell = 0; cell < query.size; ++cell) {
        const int word = query.columns[cell];
        const float weight = query.values[cell];
        if (const float* column = denseColumn(word)) {
            simd::addScaled(column + begin, weight, end - begin, dots + begin);
            continue;
        }
        const SparseRow postings = everyDocument ? m_postings.row(word) : m_postings.row(word).between(begin, end);
        scatter(postings.columns, postings.size, dots, [&](int at) { return weight * postings.values[at]; });
    }
}

void InvertedIndex::overlaps(const SparseRow& query, float* sums) const
{
    std::fill_n(sums, documentCount(), 0.0F);
    for (int cell = 0; cell < query.size; ++cell) {
        const int word = query.columns[cell];
        const float weight = query.values[cell];
        if (const float* column = denseColumn(word)) {
            simd::addCapped(column, weight, documentCount(), sums);
            continue;
        }
        const SparseRow postings = m_postings.row(word);
        scatter(postings.columns, postings.size, sums, [&](int at) { return std::min(weight, postings.values[at]); });
    }
}

const float* InvertedIndex::denseColumn(int word) const
{
    return m_denseStarts[word] == notDense ? nullptr : m_denseColumns.data() + m_denseStarts[word];
}

} // namespace rulewright
