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

enum class Wanted { Guesses, Answers, Probabilities };

void addProbabilities(const Model& model, std::span<const Margins> margins, Answers& answers)
{
    const std::size_t classes = model.classes.size();
    answers.probabilities.resize(answers.predictions.size() * classes);
    for (int text = 0; text < std::ssize(answers.predictions); ++text) {
        if (!answers.predictions[text].hasLabel())
            continue;
        std::vector<float> odds;
        if (model.blender)
            odds = model.blender->logOddsOf(margins, text);
        else if (margins.front().documents() > 0)
            odds.assign(margins.front().of(text).begin(), margins.front().of(text).end());
        fillProbabilities(answers.predictions[text], odds, static_cast<float>(model.calibration.slope),
                          std::span(answers.probabilities).subspan(text * classes, classes));
    }
}

Answers predictAtOnce(const Model& model, const Texts& texts, Wanted wanted, const Work& work)
{
    Answers answers;
    Predictions& predictions = answers.predictions;
    std::vector<Margins> margins(model.parts.size());
    std::vector<bool> known(texts.size(), wanted == Wanted::Guesses);
    forEachInput(methodsIn(model.parts), work,
                 [&](const Representation&, const std::vector<int>& places, const Work& step) {
                     const Vectoriser& vectoriser = *model.parts[places.front()].vectoriser;
                     const SparseMatrix documents = vectoriser.transform(texts, step.step(0.0, 0.7));
                     vectoriser.markKnown(texts, documents, known);
                     for (const int place : places) {
                         const Classifier& classifier = *model.parts[place].classifier;
                         if (model.blender || wanted == Wanted::Probabilities)
                             margins[place] = classifier.margins(documents, step.quiet());
                         if (!model.blender)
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
    if (wanted == Wanted::Probabilities)
        addProbabilities(model, margins, answers);
    return answers;
}

Answers predictInBatches(const Model& model, const Texts& texts, Wanted wanted, const Work& work)
{
    // Rows of character runs take 20 times the memory of their texts.
    constexpr std::size_t batchBytes = 4 << 20;
    // Each part has a margin for each class, and an encoder's rows are dense.
    const int mostTexts =
        std::min(8'000'000 / static_cast<int>(model.classes.size()), model.recipe.needsEncoder() ? 5000 : texts.size());
    Answers all;
    for (int first = 0; first < texts.size(); first = static_cast<int>(all.predictions.size())) {
        std::vector<int> batch;
        for (std::size_t bytes = 0;
             bytes < batchBytes && std::ssize(batch) < std::min(mostTexts, texts.size() - first);)
            bytes += texts[batch.emplace_back(first + std::ssize(batch))].size() + 1;
        const Work step = work.step(double(first) / texts.size(), (batch.back() + 1.0) / texts.size());
        const auto [predictions, probabilities] = predictAtOnce(
            model, model.readsPlainForms ? plainForms(texts.select(batch), step) : texts.select(batch), wanted, step);
        all.predictions.insert(all.predictions.end(), predictions.begin(), predictions.end());
        all.probabilities.insert(all.probabilities.end(), probabilities.begin(), probabilities.end());
    }
    return all;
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
    QStringList others;
    bool isUsed = false;
    for (ModelPart& part : parts) {
        const auto* vectors = dynamic_cast<const SentenceVectors*>(part.vectoriser.get());
        if (vectors != nullptr && vectors->encoder().isAt(name)) {
            part.vectoriser = vectors->withEncoder(name);
            isUsed = true;
        } else if (vectors != nullptr && !others.contains(vectors->encoder().name)) {
            others.append(vectors->encoder().name);
        }
    }
    if (!isUsed && !others.isEmpty()) {
        std::ignore = findEncoder(name); // It says what is missing.
        throw Error(Tr::tr("The encoder %1 is not the one that this model was trained with, which was %2.")
                        .arg(name, others.join(u", "_s)));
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
    return predictInBatches(*this, texts, Wanted::Answers, work).predictions;
}

Answers Model::answerWithProbabilities(const Texts& texts, const Work& work) const
{
    return predictInBatches(*this, texts, Wanted::Probabilities, work);
}

Predictions Model::predict(const Texts& texts, const Work& work) const
{
    return predictInBatches(*this, texts, Wanted::Guesses, work).predictions;
}

} // namespace rulewright
