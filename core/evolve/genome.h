#pragma once

#include "core/rules/rule_set.h"

#include <algorithm>
#include <array>
#include <span>

namespace rulewright {

/// A condition, with its feature as a place among the problem's subjects.
struct Gene {
    double threshold = 0.0;
    int passing = 0; ///< How many training rows it holds for. It follows from the rest.
    std::uint16_t feature = 0;
    Comparison comparison = Comparison::Below;
    std::uint8_t mark = 0; ///< Lets a lesson follow a component through an operator. A new one has 0.

    bool operator==(const Gene& other) const
    {
        return threshold == other.threshold && feature == other.feature && comparison == other.comparison;
    }
};

struct GeneRule {
    static constexpr int mostConditions = 4;

    std::array<Gene, mostConditions> genes{};
    std::uint8_t size = 0;
    bool locked = false;
    std::uint8_t methodMark = 0;
    int method = 0; ///< A place among the problem's actions.

    [[nodiscard]] std::span<const Gene> conditions() const { return {genes.data(), size}; }
    bool operator==(const GeneRule& other) const
    {
        return method == other.method && locked == other.locked && std::ranges::equal(conditions(), other.conditions());
    }
};

/// A rule set in a fixed amount of memory, so that breeding never allocates.
struct Genome {
    static constexpr int mostRules = 16;

    std::array<GeneRule, mostRules + 1> rules{};
    int size = 0; ///< Rules besides `else`, which follows them.

    [[nodiscard]] GeneRule& operator[](int index) { return rules[index]; }
    [[nodiscard]] const GeneRule& operator[](int index) const { return rules[index]; }
    /// With `else`.
    [[nodiscard]] std::span<const GeneRule> all() const { return {rules.data(), std::size_t(size) + 1}; }

    void insert(int index, const GeneRule& rule)
    {
        ++size;
        std::shift_right(rules.begin() + index, rules.begin() + size + 1, 1);
        rules[index] = rule;
    }

    void remove(int index)
    {
        std::shift_left(rules.begin() + index, rules.begin() + size + 1, 1);
        --size;
    }

    bool operator==(const Genome& other) const { return std::ranges::equal(all(), other.all()); }
};

struct Fitness {
    double merit = 0.0; ///< What survival goes by. Higher is better, and the robust preset's charges are taken off.
    double score = 0.0; ///< The mean score on the training rows.
    double seconds = 0.0; ///< The mean time of the chosen methods, if time is an objective.

    bool operator==(const Fitness&) const = default;
};

} // namespace rulewright
