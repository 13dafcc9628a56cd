#pragma once

#include "core/label/label_book.h"
#include "core/rules/rule_effects.h"
#include "core/train/training.h"

namespace rulewright {

/// What the model makes of a document, before any text rule. For a labelled one it had not seen the label.
struct Suggestion {
    QString label; ///< Empty if there is none.
    float confidence = 0.0F;
    QString runnerUp; ///< The likeliest label that is not in it.
    float runnerUpChance = 0.0F;
};

struct Suggested {
    std::vector<int> documents;
    QList<Suggestion> suggestions;
};

/// A model of the labels so far, without text rules.
struct LiveModel {
    std::shared_ptr<const Model> model;
    std::shared_ptr<const Training> training; ///< Null if it rests on the names of the classes alone.
    Suggested heldOut; ///< For the labelled documents that validation met.
    QString encoderToGet; ///< One that the rules asked for, if it is missing.
};

/// The first unlabelled documents of the book's random order, from which the queues that ask the model choose.
[[nodiscard]] std::vector<int> poolOf(const LabelBook& book);

/// Trains what the rules pick. A class with under two documents is learned from its name and description.
/// Throws an Error that says what is lacking, if there is nothing to learn from.
[[nodiscard]] LiveModel trainLive(const LabelBook& book, TrainingOptions options, const Work& work = {});

[[nodiscard]] Suggested suggest(const Model& model, const LabelBook& book, std::vector<int> documents,
                                const Work& work = {});

/// For each document: people's label, and the suggestion.
[[nodiscard]] Opinions opinionsOn(const LabelBook& book, const QList<Suggestion>& suggestions);

} // namespace rulewright
