#pragma once

#include "core/base/tr.h"

#include <QStringList>

#include <limits>
#include <optional>
#include <vector>

namespace rulewright {

enum class Comparison : std::uint8_t { Below, Above };

[[nodiscard]] QString symbolOf(Comparison comparison);

/// Strict on both sides. An unknown (NaN) value never passes.
[[nodiscard]] constexpr bool passes(double value, Comparison comparison, double threshold)
{
    return comparison == Comparison::Below ? value < threshold : value > threshold;
}

/// What a text rule asks of a document's text, or of one of its cells.
struct TextTest {
    enum class Kind : std::uint8_t { Contains, Matches, Is };

    Kind kind = Kind::Contains;
    QStringList values; ///< One must fit, of these or of the lists.
    QStringList lists;
    bool isNegated = false;

    bool operator==(const TextTest&) const = default;
};

/// As rules spell them, in the order of the enumeration.
[[nodiscard]] QStringList textTestKeywords();

/// What text rules call the text, beside the columns.
constexpr auto textSubject = "text"_L1;

struct Condition {
    QString feature; ///< In a text rule, the text or a column.
    Comparison comparison = Comparison::Below;
    double threshold = 0.0;
    std::optional<TextTest> text; ///< In place of the comparison.
    QString divisor; ///< Another feature, if it is their ratio that is compared.

    [[nodiscard]] bool holds(double value) const { return passes(value, comparison, threshold); }
    bool operator==(const Condition&) const = default;
};

/// Unknown where the divisor is 0.
[[nodiscard]] constexpr double ratioOf(double dividend, double divisor)
{
    return divisor == 0 ? std::numeric_limits<double>::quiet_NaN() : dividend / divisor;
}

/// A solver that runs for at most so long, before the next one starts.
struct TimeSlice {
    QString method;
    double seconds = 0.0;

    bool operator==(const TimeSlice&) const = default;
};

struct Rule {
    std::vector<Condition> conditions; ///< All must hold. The final `else` has none.
    QString method; ///< In a text rule, the class.
    QStringList linesAbove; ///< Comments, with their "#", and empty lines. They move with the rule.
    QString comment; ///< At the end of the rule's line.
    std::vector<TimeSlice> lead; ///< These run first, and `method` gets the time that is left.

    /// Evolution and simplifying leave a locked rule alone. The mark is the comment “# locked”.
    [[nodiscard]] bool isLocked() const;
    void setLocked(bool locked);
    /// A text rule that was written in view of the labels that score it. The mark is the comment “# seen”.
    [[nodiscard]] bool sawLabels() const;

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

/// A line such as: list legal = "lawyer", "attorney"
struct WordList {
    QString name;
    QStringList words;
    QStringList linesAbove;
    QString comment;

    bool operator==(const WordList&) const = default;
};

/// A line such as "presolve a for 5 then b for 10". It runs before any feature is computed.
struct Presolver {
    std::vector<TimeSlice> slices;
    QStringList linesAbove;
    QString comment;

    bool operator==(const Presolver&) const = default;
};

/// The values of a feature that a rule set was learned from.
struct FeatureRange {
    QString feature;
    double lowest = 0.0;
    double highest = 0.0;

    bool operator==(const FeatureRange&) const = default;
};

/// The first rule that holds decides. The last one is `else`, so one always does. Text rules have none: the model
/// labels what they leave.
struct RuleSet {
    std::vector<Rule> rules;
    QStringList heading; ///< The comments about the whole set, `# range` lines included.
    QStringList closing; ///< Comments after `else`.
    std::vector<RecipeLine> recipes; ///< The user's own, which the rules may name.
    std::vector<WordList> lists;
    Presolver presolver;
    /// Further sets, each after a line "voter". With `rules` they are a committee: the pick with the most votes wins,
    /// and of equals the one that was made first.
    std::vector<std::vector<Rule>> voters;

    /// `rules` and then the voters'.
    [[nodiscard]] std::vector<Rule> allRules() const;
    /// In every set of a committee, or the others would outvote it.
    void putFirst(const Rule& rule);
    [[nodiscard]] int conditionCount() const;
    [[nodiscard]] bool hasSchedules() const;
    /// For showing: without the heading, recipes and lists.
    [[nodiscard]] RuleSet bare() const { return {.rules = rules, .presolver = presolver, .voters = voters}; }
    [[nodiscard]] int size() const { return static_cast<int>(rules.size()); }
    bool operator==(const RuleSet&) const = default;
};

} // namespace rulewright
