#pragma once

#include "core/rules/rule_set.h"

#include <QVarLengthArray>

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

/// A rule set that breeding can copy without allocating, unless it is longer than the thesis allows.
struct Genome {
    static constexpr int usualRules = 16;
    static constexpr int mostRules = 63;

    QVarLengthArray<GeneRule, usualRules + 1> rules{GeneRule()}; ///< The last is `else`.

    /// Besides `else`.
    [[nodiscard]] int size() const { return static_cast<int>(rules.size()) - 1; }
    [[nodiscard]] GeneRule& operator[](int index) { return rules[index]; }
    [[nodiscard]] const GeneRule& operator[](int index) const { return rules[index]; }
    /// With `else`.
    [[nodiscard]] std::span<const GeneRule> all() const { return rules; }

    void insert(int index, const GeneRule& rule) { rules.insert(index, rule); }
    void remove(int index) { rules.remove(index); }

    bool operator==(const Genome&) const = default;
};

struct Fitness {
    double merit = 0.0; ///< What survival goes by. Higher is better, and the robust preset's charges are taken off.
    double score = 0.0; ///< The mean score on the training rows.
    double seconds = 0.0; ///< The mean time of the chosen methods, if time is an objective.

    bool operator==(const Fitness&) const = default;
};

} // namespace rulewright
