#pragma once

#include <QStringList>

#include <vector>

namespace rulewright {

enum class Comparison : std::uint8_t { Below, Above };

[[nodiscard]] QString symbolOf(Comparison comparison);

/// Strict on both sides. An unknown (NaN) value never passes.
[[nodiscard]] constexpr bool passes(double value, Comparison comparison, double threshold)
{
    return comparison == Comparison::Below ? value < threshold : value > threshold;
}

struct Condition {
    QString feature;
    Comparison comparison = Comparison::Below;
    double threshold = 0.0;

    [[nodiscard]] bool holds(double value) const { return passes(value, comparison, threshold); }
    bool operator==(const Condition&) const = default;
};

struct Rule {
    std::vector<Condition> conditions; ///< All must hold. The final `else` has none.
    QString method;
    QStringList linesAbove; ///< Comments, with their "#", and empty lines. They move with the rule.
    QString comment; ///< At the end of the rule's line.

    /// Evolution and simplifying leave a locked rule alone. The mark is the comment “# locked”.
    [[nodiscard]] bool isLocked() const;
    void setLocked(bool locked);

    bool operator==(const Rule&) const = default;
};

/// A line such as "recipe mine = 2 pairs-nbsvm + chars-svm".
struct RecipeLine {
    QString name;
    QString definition;
    QStringList linesAbove;
    QString comment;

    bool operator==(const RecipeLine&) const = default;
};

/// The values of a feature that a rule set was learned from.
struct FeatureRange {
    QString feature;
    double lowest = 0.0;
    double highest = 0.0;

    bool operator==(const FeatureRange&) const = default;
};

/// The first rule that holds decides. The last one is `else`, so one always does.
struct RuleSet {
    std::vector<Rule> rules;
    QStringList heading; ///< The comments about the whole set, `# range` lines included.
    QStringList closing; ///< Comments after `else`.
    std::vector<RecipeLine> recipes; ///< The user's own, which the rules may name.

    [[nodiscard]] int size() const { return static_cast<int>(rules.size()); }
    bool operator==(const RuleSet&) const = default;
};

} // namespace rulewright
