#pragma once

#include "core/base/numbers.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace rulewright {

/// Items, and the capacity of what they go into. A file's decimals are scaled to whole numbers, so that sums are exact.
struct Instance {
    static constexpr int mostItems = 100'000;

    QString name;
    int capacity = 0;
    std::vector<int> sizes;
    std::vector<int> values; ///< Empty where only sizes matter.
    int sizeScale = 1; ///< A power of ten.
    int valueScale = 1;

    // From Domain::prepare().
    double bound = unknown; ///< No solution's objective is better.
    bool boundIsOptimum = false;
    std::vector<std::vector<int>> orders; ///< Of the items, as the domain's heuristics need them.

    [[nodiscard]] int itemCount() const { return static_cast<int>(sizes.size()); }
};

/// The items by a rising key, and in the file's order among equals.
template <typename Key>
[[nodiscard]] std::vector<int> itemsBy(const Instance& instance, const Key& key)
{
    std::vector<int> items(instance.sizes.size());
    std::iota(items.begin(), items.end(), 0);
    std::ranges::stable_sort(items, {}, key);
    return items;
}

/// For each item its bin, from 0. In a knapsack, 1 if it is taken and else 0.
using Solution = std::vector<int>;

/// One step towards a solution.
struct Placement {
    int item = 0;
    int place = 0;

    bool operator==(const Placement&) const = default;
};

} // namespace rulewright
