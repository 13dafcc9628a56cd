#pragma once

#include "core/learn/scoring.h"
#include "core/rules/text_rules.h"

namespace rulewright {

enum class Wanted {
    Guesses, ///< For scoring: even a text that gives the model nothing to go on gets a label.
    Answers,
    Probabilities, ///< The answers, with the probability of each of the model's classes.
    GuessesAndProbabilities,
};

/// What a model and its text rules make of some documents.
struct Answers {
    static constexpr int noRule = -1;

    QStringList classes; ///< The model's, then any sets of labels, and classes that only a text rule gives.
    bool isMultiLabel = false;
    Predictions predictions;
    std::vector<float> probabilities; ///< Document after document. Those of one without a label are 0.
    std::vector<int> rules; ///< The first text rule that claims each document. It is empty if there are no rules.

    [[nodiscard]] int size() const { return static_cast<int>(predictions.size()); }
    /// Empty for a document without one.
    [[nodiscard]] QString labelOf(int document) const { return classes.value(predictions[document].label); }
    [[nodiscard]] int ruleOf(int document) const { return rules.empty() ? noRule : rules[document]; }
    [[nodiscard]] LabelSource sourceOf(int document) const
    {
        return ruleOf(document) == noRule ? LabelSource::Model : LabelSource::Rule;
    }
    [[nodiscard]] std::span<const float> probabilitiesOf(int document) const;

    /// A rule's class takes the place of the model's, or with several labels joins them.
    void overrule(const TextRules& textRules, const Claims& claims, std::span<const float> confidences);
    /// The predictions as places in another list of classes, which grows if it must.
    [[nodiscard]] Predictions among(ClassIndex& others) const;
    /// They must be guesses, one for each of its documents.
    [[nodiscard]] Scores scoreAgainst(const Dataset& dataset) const;
};

} // namespace rulewright
