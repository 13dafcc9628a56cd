#include "core/model/answers.h"

#include "core/dataset/split.h"

namespace rulewright {

namespace {

/// With one label on a document, the other classes share what the rule's confidence leaves.
void giveProbability(std::span<float> probabilities, int label, float confidence, bool isMultiLabel)
{
    const bool isKnown = label < std::ssize(probabilities);
    const float own = isKnown ? std::exchange(probabilities[label], 0.0F) : 0.0F;
    const float others = std::reduce(probabilities.begin(), probabilities.end());
    if (!isMultiLabel && others > 0.0F) {
        for (float& share : probabilities)
            share *= (1 - confidence) / others;
    }
    if (isKnown)
        probabilities[label] = isMultiLabel ? std::max(own, confidence) : confidence;
}

} // namespace

std::span<const float> Answers::probabilitiesOf(int document) const
{
    const std::size_t count = probabilities.size() / predictions.size();
    return std::span(probabilities).subspan(document * count, count);
}

void Answers::overrule(const TextRules& textRules, const Claims& claims, std::span<const float> confidences)
{
    if (textRules.size() == 0 || size() == 0)
        return;
    ClassIndex index(classes, isMultiLabel);
    const std::size_t count = probabilitiesOf(0).size();
    rules.assign(size(), noRule);
    for (int document = 0; document < size(); ++document) {
        Prediction& prediction = predictions[document];
        for (const int rule : claims[document]) {
            const QString& added = textRules.classOf(rule);
            const QStringList kept = labelsIn(isMultiLabel ? index.classes().value(prediction.label) : QString(), true);
            if (kept.isEmpty())
                prediction = {index.add(added), confidences[rule]};
            else if (!kept.contains(added))
                prediction = {index.add(spellSet(kept + QStringList{added})),
                              std::min(confidences[rule], prediction.confidence)};
            giveProbability(std::span(probabilities).subspan(document * count, count), index.add(added),
                            confidences[rule], isMultiLabel);
            rules[document] = claims[document].front();
        }
    }
    classes = index.classes();
}

Predictions Answers::among(ClassIndex& others) const
{
    std::vector<int> places(classes.size(), Prediction::noLabel);
    Predictions moved = predictions;
    for (Prediction& prediction : moved) {
        if (prediction.hasLabel() && places[prediction.label] == Prediction::noLabel)
            places[prediction.label] = others.add(classes[prediction.label]);
        prediction.label = prediction.hasLabel() ? places[prediction.label] : prediction.label;
    }
    return moved;
}

Scores Answers::scoreAgainst(const Dataset& dataset) const
{
    const SharedLabels shared = shareLabels(classes, isMultiLabel, dataset);
    return scorePredictions(shared.truth, predictions, shared.classes, isMultiLabel);
}

} // namespace rulewright
