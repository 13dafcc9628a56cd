#pragma once

#include "core/features/meta_features.h"
#include "core/learn/classifier.h"
#include "core/rules/rule_text.h"

namespace rulewright {

/// The meta-features that Rulewright can compute and the methods that it can train.
[[nodiscard]] RuleNames trainableNames();

struct ConditionCheck {
    Condition condition;
    double value = 0.0;

    [[nodiscard]] bool holds() const { return condition.holds(value); }
    /// Such as "nDocs (number of documents) is 800, not above 5,076".
    [[nodiscard]] QString describe() const;
};

struct RuleCheck {
    QString method;
    std::vector<ConditionCheck> conditions;
};

struct Recommendation {
    const Method* method = nullptr;
    std::vector<RuleCheck> checks; ///< Each rule up to the one that fired, which is the last.
    int documents = 0; ///< In the part that the rules were matched on.
    QStringList warnings; ///< Where the dataset lies outside what the rules were learned on.

    /// From 1.
    [[nodiscard]] int rule() const { return static_cast<int>(checks.size()); }
    /// A sentence on the rule that fired, then one on each earlier rule.
    [[nodiscard]] QStringList reasons() const;
};

/// The rules that were evolved on the shipped results table.
[[nodiscard]] QString shippedRulesPath(bool withEncoder);

/// Throws an Error if the rules name something outside trainableNames().
[[nodiscard]] Recommendation recommend(const RuleSet& rules, const Corpus& fitting, const Work& work = {});
[[nodiscard]] Recommendation recommend(const RuleSet& rules, const FeatureValues& values, int documents);

} // namespace rulewright
