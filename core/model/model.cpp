#include "core/model/model.h"

#include "core/base/plain_form.h"
#include "core/encode/sentence_vectors.h"
#include "core/model/fitting.h"
#include "core/model/probabilities.h"
#include "core/pool/pool.h"
#include "core/rules/rule_effects.h"

#include <numeric>

namespace rulewright {
namespace {

Methods methodsIn(const std::vector<ModelPart>& parts)
{
    Methods methods;
    std::ranges::transform(parts, std::back_inserter(methods), &ModelPart::method);
    return methods;
}

void addProbabilities(const Model& model, std::span<const Margins> margins, Answers& answers)
{
    const std::size_t classes = model.classes.size();
    answers.probabilities.resize(answers.predictions.size() * classes);
    for (int text = 0; text < std::ssize(answers.predictions); ++text) {
        if (!answers.predictions[text].hasLabel())
            continue;
        const std::span own = std::span(answers.probabilities).subspan(text * classes, classes);
        if (model.chooser) {
            model.chooser->fillChances(margins, text, own);
            continue;
        }
        std::vector<float> odds;
        if (model.blender)
            odds = model.blender->logOddsOf(margins, text);
        else if (margins.front().documents() > 0)
            odds.assign(margins.front().of(text).begin(), margins.front().of(text).end());
        fillProbabilities(answers.predictions[text], odds, static_cast<float>(model.calibration.slope), own);
    }
}

Answers predictAtOnce(const Model& model, const Documents& documents, Wanted wanted, ClassIndex& answered,
                      const Work& work)
{
    const Texts texts = model.readsPlainForms ? plainForms(documents.texts, work) : documents.texts;
    const Texts cells = cellsAsTexts(documents, model.inputColumns);
    const bool wantsProbabilities = wanted == Wanted::Probabilities || wanted == Wanted::GuessesAndProbabilities;
    const bool needsMargins = model.blender || model.chooser;
    Answers answers;
    Predictions& predictions = answers.predictions;
    std::vector<Margins> margins(model.parts.size());
    std::vector<bool> known(texts.size(), wanted == Wanted::Guesses || wanted == Wanted::GuessesAndProbabilities);
    forEachInput(methodsIn(model.parts), work,
                 [&](const Representation& input, const std::vector<int>& places, const Work& step) {
                     const Vectoriser& vectoriser = *model.parts[places.front()].vectoriser;
                     const Texts& read = &input == &columnTfidf() ? cells : texts;
                     const SparseMatrix rows = vectoriser.transform(read, step.step(0.0, 0.7));
                     vectoriser.markKnown(read, rows, known);
                     for (const int place : places) {
                         const Classifier& classifier = *model.parts[place].classifier;
                         if (needsMargins || wantsProbabilities)
                             margins[place] = classifier.margins(rows, step.quiet());
                         if (!needsMargins)
                             predictions = std::move(classifier.predict(rows, step.step(0.7, 1.0)).front());
                     }
                 });
    if (needsMargins)
        predictions = model.decide(margins, answered);
    model.calibration.apply(predictions);
    for (int text = 0; text < texts.size(); ++text) {
        if (!known[text])
            predictions[text] = {Prediction::noLabel};
    }
    if (wantsProbabilities)
        addProbabilities(model, margins, answers);
    return answers;
}

Answers predictInBatches(const Model& model, const Documents& documents, Wanted wanted, const Work& work)
{
    const Texts& texts = documents.texts;
    // Rows of character runs take 20 times the memory of their texts.
    constexpr std::size_t batchBytes = 4 << 20;
    // Each part has a margin for each class, and an encoder's rows are dense.
    const int mostTexts =
        std::min(8'000'000 / static_cast<int>(model.classes.size()), model.recipe.needsEncoder() ? 5000 : texts.size());
    ClassIndex answered(model.classes, model.isMultiLabel());
    Answers all{.isMultiLabel = model.isMultiLabel()};
    for (int first = 0; first < texts.size(); first = static_cast<int>(all.predictions.size())) {
        std::vector<int> batch;
        for (std::size_t bytes = 0;
             bytes < batchBytes && std::ssize(batch) < std::min(mostTexts, texts.size() - first);)
            bytes += texts[batch.emplace_back(first + std::ssize(batch))].size() + 1;
        const Work step = work.step(double(first) / texts.size(), (batch.back() + 1.0) / texts.size());
        const Answers some = predictAtOnce(model, documents.select(batch), wanted, answered, step);
        all.predictions.insert(all.predictions.end(), some.predictions.begin(), some.predictions.end());
        all.probabilities.insert(all.probabilities.end(), some.probabilities.begin(), some.probabilities.end());
    }
    all.classes = answered.classes();
    return all;
}

Predictions amongOwnClasses(const Model& model, Answers answers)
{
    if (answers.classes != model.classes)
        throw std::logic_error("This model gives other classes than its own: call Model::answers().");
    return std::move(answers.predictions);
}

} // namespace

Model Model::blank(const Recipe& recipe, const Dataset& dataset)
{
    Model model{recipe, dataset.labelNames(), dataset.origin->columns, dataset.origin->columnCount};
    for (const Method* part : recipe.parts()) {
        model.parts.push_back({part});
        if (part->input == &columnTfidf())
            model.inputColumns = dataset.scheme.inputColumns;
    }
    const auto* fixed = recipe.as<FixedBlend>();
    const std::vector<float> shares = fixed != nullptr ? fixed->shares : std::vector(model.parts.size(), 1.0F);
    if (dataset.isMultiLabel && !recipe.hasMargins())
        throw Error(needsOneLabel(recipe));
    if (dataset.isMultiLabel) {
        model.chooser = LabelChooser::meanOf(shares, static_cast<int>(model.classes.size()));
        model.chooser->allowsNone = dataset.classes.contains(noLabels);
    } else if (recipe.isBlend()) {
        model.blender = Blender::meanOf(shares);
    }
    return model;
}

QStringList Model::otherColumns() const
{
    QStringList names = inputColumns + textRules.columns();
    names.removeDuplicates();
    return names;
}

Model Model::fit(const Recipe& recipe, const Corpus& corpus, const Settings& settings, const Work& work)
{
    return blank(recipe, corpus.dataset).refitted(corpus, settings, work);
}

Model Model::refitted(const Corpus& corpus, const Settings& settings, const Work& work) const
{
    if (corpus.dataset.labelNames() != classes)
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

void Model::setTextRules(const TextRules& rules, const Dataset& labelled)
{
    textRules = rules;
    if (rules.size() == 0)
        return;
    Opinions opinions{.isMultiLabel = isMultiLabel()};
    for (const int label : labelled.labels)
        opinions.truth.append(labelled.classes[label]);
    ruleConfidences =
        confidencesOf(effectsOf(rules, rules.claims(labelled.documents(rules.columns()), isMultiLabel()), opinions));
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

Scores Model::scoreOn(const Dataset& dataset, const Work& work) const
{
    const auto scoresOf = [&](const Dataset& people) {
        return answers(people.documents(otherColumns()), Wanted::Guesses, work).scoreAgainst(people);
    };
    return dataset.modelLabelCount() > 0 ? scoresOf(dataset.labelledByPeople()) : scoresOf(dataset);
}

Answers Model::answers(const Documents& documents, Wanted wanted, const Work& work) const
{
    Answers all = predictInBatches(*this, documents, wanted, work);
    if (textRules.size() > 0)
        all.overrule(textRules, textRules.claims(documents, isMultiLabel(), work.quiet()), ruleConfidences);
    return all;
}

Predictions Model::decide(std::span<const Margins> margins, ClassIndex& answered) const
{
    if (!chooser)
        return blender ? blender->decide(margins) : predictionsOf(margins.front());
    Predictions predictions(margins.front().documents());
    std::vector<float> chances(classes.size());
    for (int document = 0; document < std::ssize(predictions); ++document) {
        chooser->fillChances(margins, document, chances);
        predictions[document] = chooser->choose(chances, classes, answered);
    }
    return predictions;
}

Predictions Model::answer(const Texts& texts, const Work& work) const
{
    return amongOwnClasses(*this, answers({texts}, Wanted::Answers, work));
}

Predictions Model::predict(const Texts& texts, const Work& work) const
{
    return amongOwnClasses(*this, answers({texts}, Wanted::Guesses, work));
}

} // namespace rulewright
