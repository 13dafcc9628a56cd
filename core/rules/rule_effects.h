#pragma once

#include "core/rules/text_rules.h"

namespace rulewright {

/// What people and a model say of some documents. A label is empty where there is none.
struct Opinions {
    QStringList truth;
    QStringList answers; ///< From a model that had not seen the document's label.
    bool isMultiLabel = false;
};

/// What one text rule does to the documents that it claims.
struct RuleEffect {
    int claimed = 0;
    int labelled = 0;
    int right = 0; ///< Of the labelled ones.
    int changed = 0; ///< Answers of the model.
    int mended = 0; ///< Of the labelled ones that it changed.
    int broken = 0;

    /// Laplace's estimate of how often it is right, which a few documents cannot make sure.
    [[nodiscard]] float confidence() const { return static_cast<float>(right + 1) / static_cast<float>(labelled + 2); }
    [[nodiscard]] QString describe() const;
};

[[nodiscard]] std::vector<RuleEffect> effectsOf(const TextRules& rules, const Claims& claims, const Opinions& opinions);
[[nodiscard]] std::vector<float> confidencesOf(const std::vector<RuleEffect>& effects);

struct SuggestedRule {
    Rule rule;
    int mended = 0;
    int broken = 0;
};

/// Words and pairs of words that would mend several of the model's mistakes, the best first. Documents that a rule
/// claims already are passed over.
[[nodiscard]] std::vector<SuggestedRule> suggestRules(const Texts& texts, const Claims& claims,
                                                      const Opinions& opinions, const Work& work = {});

} // namespace rulewright
