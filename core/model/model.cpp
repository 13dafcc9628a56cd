#include "core/model/model.h"

#include "core/base/plain_form.h"
#include "core/encode/sentence_vectors.h"
#include "core/model/fitting.h"
#include "core/pool/pool.h"

#include <numeric>

namespace rulewright {
namespace {

Methods methodsIn(const std::vector<ModelPart>& parts)
{
    Methods methods;
    std::ranges::transform(parts, std::back_inserter(methods), &ModelPart::method);
    return methods;
}

enum class Unknowns { Guessed, LeftBlank };

Predictions predictAtOnce(const Model& model, const Texts& texts, Unknowns unknowns, const Work& work)
{
    Predictions predictions;
    std::vector<Margins> margins(model.parts.size());
    std::vector<bool> known(texts.size(), unknowns == Unknowns::Guessed);
    forEachInput(methodsIn(model.parts), work,
                 [&](const Representation&, const std::vector<int>& places, const Work& step) {
                     const Vectoriser& vectoriser = *model.parts[places.front()].vectoriser;
                     const SparseMatrix documents = vectoriser.transform(texts, step.step(0.0, 0.7));
                     vectoriser.markKnown(texts, documents, known);
                     for (const int place : places) {
                         const Classifier& classifier = *model.parts[place].classifier;
                         if (model.blender)
                             margins[place] = classifier.margins(documents, step.quiet());
                         else
                             predictions = std::move(classifier.predict(documents, step.step(0.7, 1.0)).front());
                     }
                 });
    if (model.blender)
        predictions = model.blender->decide(margins);
    model.calibration.apply(predictions);
    for (int text = 0; text < texts.size(); ++text) {
        if (!known[text])
            predictions[text] = {Prediction::noLabel};
    }
    return predictions;
}

Predictions predictInBatches(const Model& model, const Texts& texts, Unknowns unknowns, const Work& work)
{
    // Rows of character runs take 20 times the memory of their texts.
    constexpr std::size_t batchBytes = 4 << 20;
    const int mostTexts = 8'000'000 / static_cast<int>(model.classes.size()); // Each part has a margin for each class.
    Predictions predictions;
    for (int first = 0; first < texts.size(); first = static_cast<int>(predictions.size())) {
        std::vector<int> batch;
        for (std::size_t bytes = 0;
             bytes < batchBytes && std::ssize(batch) < std::min(mostTexts, texts.size() - first);)
            bytes += texts[batch.emplace_back(first + std::ssize(batch))].size() + 1;
        const Work step = work.step(double(first) / texts.size(), (batch.back() + 1.0) / texts.size());
        const Predictions more = predictAtOnce(
            model, model.readsPlainForms ? plainForms(texts.select(batch), step) : texts.select(batch), unknowns, step);
        predictions.insert(predictions.end(), more.begin(), more.end());
    }
    return predictions;
}

} // namespace

Model Model::blank(const Recipe& recipe, const Dataset& dataset)
{
    Model model{recipe, dataset.classes, dataset.origin->columns, dataset.origin->columnCount};
    for (const Method* part : recipe.parts())
        model.parts.push_back({part});
    if (const auto* fixed = recipe.as<FixedBlend>(); recipe.isBlend())
        model.blender = Blender::meanOf(fixed != nullptr ? fixed->shares : std::vector(model.parts.size(), 1.0F));
    return model;
}

Model Model::fit(const Recipe& recipe, const Corpus& corpus, const Settings& settings, const Work& work)
{
    return blank(recipe, corpus.dataset).refitted(corpus, settings, work);
}

Model Model::refitted(const Corpus& corpus, const Settings& settings, const Work& work) const
{
    if (corpus.dataset.classes != classes)
        throw Error(Tr::tr("A model can be refitted only on its own classes. Train a new one."));
    Model model = *this;
    model.readsPlainForms = true;
    std::atomic<bool> allConverged = converged;
    const Methods methods = methodsIn(parts);
    Fitting{methods, corpus, {}, settings}.run(work, [&](const Task& task, const TaskInput& input, const Work& step) {
        for (const Method* part : task.methods) {
            Fit fit = task.learner->fit(input.training, std::array{part->variant}, step);
            model.parts[std::ranges::find(methods, part) - methods.begin()] = {part, input.vectoriser,
                                                                               std::move(fit.classifier)};
            if (!fit.converged)
                allConverged = false;
        }
    });
    model.converged = allConverged;
    return model;
}

void Model::useEncoder(const QString& name)
{
    for (ModelPart& part : parts) {
        if (const auto* vectors = dynamic_cast<const SentenceVectors*>(part.vectoriser.get()))
            part.vectoriser = vectors->withEncoder(name);
    }
}

Model Model::preferringEncoder(const QString& name) const
{
    Model model = *this;
    try {
        model.useEncoder(name);
    } catch (const Error&) {
        // Its own may still be where it was.
    }
    return model;
}

Predictions Model::answer(const Texts& texts, const Work& work) const
{
    return predictInBatches(*this, texts, Unknowns::LeftBlank, work);
}

Predictions Model::predict(const Texts& texts, const Work& work) const
{
    return predictInBatches(*this, texts, Unknowns::Guessed, work);
}

} // namespace rulewright
