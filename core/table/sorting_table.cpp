#include "core/table/sorting_table.h"

#include "core/base/random.h"
#include "core/base/tr.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rulewright {
namespace {

/// Sorted, and then jostled by anything from a little to a lot.
std::vector<int> randomList(Random& random)
{
    const int length = 100 + random.below(500);
    const auto range = static_cast<int>(length * std::pow(10.0, 2.5 * random.uniform() - 0.5));
    const double jostle = range * std::pow(10.0, -1.7 * random.uniform());
    std::vector<std::pair<double, int>> places(length);
    for (auto& [place, value] : places) {
        value = random.below(range);
        place = value + jostle * random.uniform();
    }
    std::ranges::sort(places);
    std::vector<int> list(length);
    std::ranges::transform(places, list.begin(), [](const auto& entry) { return entry.second; });
    return list;
}

double inversionsOf(const std::vector<int>& list)
{
    std::ptrdiff_t inversions = 0;
    for (auto item = list.begin(); item != list.end(); ++item)
        inversions += std::count_if(list.begin(), item, [&](int earlier) { return earlier > *item; });
    return static_cast<double>(inversions);
}

} // namespace

ResultsTable sortingTable()
{
    constexpr int lists = 160;
    ResultsTable table{{u"length"_s, u"disorder"_s, u"spread"_s, u"firstValue"_s, u"evenShare"_s},
                       {u"insertion-sort"_s, u"counting-sort"_s, u"merge-sort"_s, u"heap-sort"_s, u"selection-sort"_s}};
    Random random(0);
    for (int index = 0; index < lists; ++index) {
        const std::vector<int> list = randomList(random);
        const auto length = static_cast<double>(list.size());
        const double inversions = inversionsOf(list);
        const double range = *std::ranges::max_element(list) + 1;
        const auto evens = static_cast<double>(std::ranges::count_if(list, [](int value) { return value % 2 == 0; }));
        // Textbook counts of comparisons and moves.
        const std::array steps{2 * (length + inversions), 4 * length + 2 * range, 2 * length * std::log2(length),
                               3 * length * std::log2(length), length * length / 2};

        TableRow& row = table.rows.emplace_back(table.blankRow(u"list-%1"_s.arg(index + 1)));
        row.group = index % 2 == 0 ? Group::Train : Group::Test;
        row.features = {length, roundedTo(inversions / length, 4), roundedTo(range / length, 4),
                        static_cast<double>(list.front()), roundedTo(evens / length, 4)};
        std::ranges::transform(steps, row.cells.begin(),
                               [&](double own) { return Cell::measured(roundedTo(std::ranges::min(steps) / own, 4)); });
    }
    return table;
}

} // namespace rulewright
