#include "core/table/ranking.h"

#include "core/stats/significance.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <cmath>

namespace rulewright {

std::vector<std::vector<int>> familiesOf(const ResultsTable& table, std::span<const int> rows)
{
    std::vector<std::vector<int>> families;
    QHash<QString, std::size_t> placeOfFamily;
    for (const int row : rows) {
        if (!table.rows[row].isScored())
            continue;
        const QString& family = table.rows[row].family;
        if (!placeOfFamily.contains(family)) {
            placeOfFamily.insert(family, families.size());
            families.emplace_back();
        }
        families[placeOfFamily[family]].push_back(row);
    }
    return families;
}

std::vector<std::pair<double, double>> Ranking::cliques() const
{
    std::vector<double> sorted = meanRanks;
    std::ranges::sort(sorted);
    std::vector<std::pair<double, double>> ranges;
    for (auto first = sorted.begin(); first != sorted.end() && families > 0; ++first) {
        const auto last = std::ranges::upper_bound(sorted, *first + criticalDifference) - 1;
        if (last > first && (ranges.empty() || *last > ranges.back().second))
            ranges.emplace_back(*first, *last);
    }
    return ranges;
}

Ranking rankMethods(const ResultsTable& table, std::span<const int> methods)
{
    const ScoreMatrix scores(table);
    const std::vector<std::vector<int>> families = familiesOf(table, table.rowsOf());
    Ranking ranking{std::vector<double>(methods.size(), families.empty() ? unknown : 0.0),
                    static_cast<int>(families.size())};
    for (const std::vector<int>& rows : families) {
        std::vector<double> demerits(methods.size());
        std::ranges::transform(methods, demerits.begin(),
                               [&](int method) { return -scores.merit(scores.mean(method, rows)); });
        const std::vector<double> ranks = ranksOf(demerits);
        for (std::size_t index = 0; index < ranks.size(); ++index)
            ranking.meanRanks[index] += ranks[index] / ranking.families;
    }
    if (methods.size() > 1 && !families.empty())
        ranking.criticalDifference = criticalDifference(static_cast<int>(methods.size()), ranking.families);
    return ranking;
}

std::vector<int> bestMethods(const ResultsTable& table, std::size_t most)
{
    const ScoreMatrix scores(table);
    const std::vector<int> rows = table.rowsOf();
    std::vector<std::pair<double, int>> costs;
    for (int method = 0; method < table.methods.size(); ++method) {
        if (const double mean = scores.mean(method, rows); !std::isnan(mean))
            costs.emplace_back(-scores.merit(mean), method);
    }
    std::ranges::sort(costs);
    costs.resize(std::min(costs.size(), most));
    std::vector<int> methods(costs.size());
    std::ranges::transform(costs, methods.begin(), [](const auto& cost) { return cost.second; });
    return methods;
}

double meanSeconds(const ResultsTable& table, int method, std::span<const int> rows)
{
    std::vector<double> seconds(rows.size());
    std::ranges::transform(rows, seconds.begin(), [&](int row) { return table.rows[row].cells[method].seconds; });
    return meanOf(seconds);
}

} // namespace rulewright
