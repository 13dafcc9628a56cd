#pragma once

#include "core/features/meta_features.h"
#include "core/rules/rule_text.h"
#include "core/train/options.h"

namespace rulewright {

/// The meta-features that Rulewright can compute and the recipes that it can train.
[[nodiscard]] RuleNames trainableNames();

[[nodiscard]] QString shippedRulesPath(Effort effort);

/// Those that the shipped rules can ask for.
[[nodiscard]] QStringList suggestedEncoders();

struct ConditionCheck {
    Condition condition;
    double value = 0.0;

    [[nodiscard]] bool holds() const { return condition.holds(value); }
    /// Such as "12 labels a class is few (below 20)".
    [[nodiscard]] QString describe() const;
};

/// Why a recipe cannot run here.
struct Obstacle {
    enum class Lack { Encoder, Memory, Time, Ability };

    Lack lack = Lack::Encoder;
    QString reason;
    QString remedy;
    QString encoder; ///< The one to get, if that is the remedy.
};

[[nodiscard]] std::optional<Obstacle> lackOfEncoder(const Recipe& recipe, const Settings& settings);

struct RuleCheck {
    QString method;
    std::vector<ConditionCheck> conditions;
    std::optional<Obstacle> obstacle; ///< If the rule holds, and is passed over.
};

struct Recommendation {
    Recipe recipe;
    RuleSet rules;
    /// Each rule up to the one that fired, which is the last. If that is passed over too, the recipe stands in.
    std::vector<RuleCheck> checks;
    int documents = 0; ///< In the part that the rules were matched on.
    QString evidence; ///< How the recipe did on similar corpora, if a table knows.
    QStringList warnings; ///< Where the dataset lies outside what the rules were learned on.

    /// From 1.
    [[nodiscard]] int rule() const { return static_cast<int>(checks.size()); }
    [[nodiscard]] bool standsIn() const { return checks.back().obstacle.has_value(); }
    /// The places of the rules that hold but cannot run. Of those that lack the same encoder, only the first.
    [[nodiscard]] std::vector<int> obstructed() const;
    /// Why this recipe: the rule that fired, and the evidence.
    [[nodiscard]] QStringList grounds() const;
    /// A sentence on each rule that holds but cannot run, with the remedy.
    [[nodiscard]] QStringList passedOver() const;
    /// Both of those, then a sentence on each rule that does not hold.
    [[nodiscard]] QStringList reasons() const;
};

using ObstacleOf = std::function<std::optional<Obstacle>(const Recipe&)>;

/// The first rule that holds and can run decides. Throws an Error if the rules name what Rulewright does not know.
[[nodiscard]] Recommendation recommend(const RuleSet& rules, const FeatureValues& values, int documents,
                                       const ObstacleOf& obstacleOf = {});

/// Those that recommend() looks at.
[[nodiscard]] QStringList featuresIn(const RuleSet& rules);

} // namespace rulewright
