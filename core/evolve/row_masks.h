#pragma once

#include "core/evolve/genome.h"
#include "core/select/portfolio.h"

#include <bit>

namespace rulewright {

/// Gives a condition as a bit mask over some rows of a table.
///
/// A condition holds for the first so many rows in its feature's rising or falling order. The masks of those
/// prefixes are stored: every one for a small table, and every few for a large one.
class RowMasks {
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    /// Here a gene's feature is a place among the subjects.
    RowMasks(const ResultsTable& table, std::span<const Subject> subjects, std::span<const int> rows);

    [[nodiscard]] int wordCount() const { return m_wordCount; }
    [[nodiscard]] const std::vector<Word>& everyRow() const { return m_everyRow; }
    /// The feature's known values, rising.
    [[nodiscard]] const std::vector<double>& valuesOf(int feature) const { return m_values[feature]; }
    /// The rows of those values.
    [[nodiscard]] const std::vector<int>& risingRows(int feature) const
    {
        return m_orders[std::size_t{2} * feature].rows;
    }

    [[nodiscard]] Gene gene(int feature, Comparison comparison, double threshold) const;

    /// Clears the bits of the rows for which the gene does not hold. `spare` is room for one mask.
    void keepPassing(const Gene& gene, Word* mask, Word* spare) const
    {
        const Order& order = m_orders[2 * gene.feature + static_cast<int>(gene.comparison)];
        const int stored = gene.passing >> m_strideBits;
        const Word* prefix = order.prefixes.data() + std::ptrdiff_t{stored} * m_wordCount;
        if (m_strideBits > 0) {
            std::copy_n(prefix, m_wordCount, spare);
            for (int place = stored << m_strideBits; place < gene.passing; ++place)
                setBit(spare, order.rows[place]);
            prefix = spare;
        }
        for (int word = 0; word < m_wordCount; ++word)
            mask[word] &= prefix[word];
    }

    /// Calls `visit(rule, mask)` with the rows that each rule claims.
    template <typename Visit>
    void forEachClaim(const Genome& genome, std::vector<Word>& scratch, const Visit& visit) const
    {
        const int words = m_wordCount;
        scratch.resize(std::size_t{3} * words);
        Word* left = scratch.data();
        Word* claimed = left + words;
        // Plain loops, since most tables need one word and a call to copy it would cost more than the rest.
        for (int word = 0; word < words; ++word)
            left[word] = claimed[word] = m_everyRow[word];
        for (const GeneRule& rule : genome.all()) {
            for (const Gene& gene : rule.conditions())
                keepPassing(gene, claimed, claimed + words);
            visit(rule, claimed);
            for (int word = 0; word < words; ++word)
                claimed[word] = left[word] &= ~claimed[word];
        }
    }

    template <typename Visit>
    static void forEachBit(const Word* mask, int wordCount, const Visit& visit)
    {
        for (int word = 0; word < wordCount; ++word) {
            for (Word bits = mask[word]; bits != 0; bits &= bits - 1)
                visit(word * wordBits + std::countr_zero(bits));
        }
    }

private:
    struct Order {
        std::vector<int> rows;
        std::vector<Word> prefixes;
    };

    static void setBit(Word* mask, int row) { mask[row / wordBits] |= Word{1} << (row % wordBits); }
    [[nodiscard]] Order orderOf(std::vector<int> rows) const;

    int m_wordCount;
    int m_strideBits = 0;
    std::vector<Word> m_everyRow;
    std::vector<std::vector<double>> m_values;
    std::vector<Order> m_orders; ///< For each feature, those of Comparison::Below and Comparison::Above.
};

} // namespace rulewright
