#include "core/evolve/row_masks.h"

#include <cmath>

namespace rulewright {

RowMasks::RowMasks(const ResultsTable& table, std::span<const Subject> subjects, std::span<const int> rows)
    : m_wordCount(static_cast<int>((rows.size() + wordBits - 1) / wordBits))
    , m_everyRow(m_wordCount)
{
    constexpr std::size_t mostPrefixes = 256;
    while ((rows.size() >> m_strideBits) > mostPrefixes)
        ++m_strideBits;
    for (int row = 0; row < std::ssize(rows); ++row)
        setBit(m_everyRow.data(), row);

    for (const Subject& subject : subjects) {
        const FeatureColumn column = subject.columnOf(table, rows);
        std::vector<int> known;
        for (int row = 0; row < std::ssize(column); ++row) {
            if (!std::isnan(column[row]))
                known.push_back(row);
        }
        const auto valueOf = [&](int row) { return column[row]; };
        std::ranges::stable_sort(known, {}, valueOf);
        std::ranges::transform(known, std::back_inserter(m_values.emplace_back()), valueOf);
        m_orders.push_back(orderOf(known));
        m_orders.push_back(orderOf({known.rbegin(), known.rend()}));
    }
}

Gene RowMasks::gene(int feature, Comparison comparison, double threshold) const
{
    const std::vector<double>& values = m_values[feature];
    const auto passing = comparison == Comparison::Below ? std::ranges::lower_bound(values, threshold) - values.begin()
                                                         : values.end() - std::ranges::upper_bound(values, threshold);
    return {threshold, static_cast<int>(passing), static_cast<std::uint16_t>(feature), comparison};
}

RowMasks::Order RowMasks::orderOf(std::vector<int> rows) const
{
    Order order{.rows = std::move(rows), .prefixes = std::vector<Word>(m_wordCount)};
    std::vector<Word> mask(m_wordCount);
    for (int place = 0; place < std::ssize(order.rows); ++place) {
        setBit(mask.data(), order.rows[place]);
        if ((place + 1) % (1 << m_strideBits) == 0)
            order.prefixes.insert(order.prefixes.end(), mask.begin(), mask.end());
    }
    return order;
}

} // namespace rulewright
