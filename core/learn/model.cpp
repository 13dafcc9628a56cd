#include "core/learn/model.h"

#include "core/learn/fitting.h"
#include "core/learn/pool.h"

#include <numeric>

namespace rulewright {
namespace {

Methods methodsIn(const std::vector<ModelPart>& parts)
{
    Methods methods;
    std::ranges::transform(parts, std::back_inserter(methods), &ModelPart::method);
    return methods;
}

Model::Answers answerAtOnce(const Model& model, const Texts& texts, const Work& work)
{
    Model::Answers answers;
    std::vector<Margins> margins(model.parts.size());
    std::vector<bool> known(texts.size());
    forEachInput(
        methodsIn(model.parts), work, [&](const Representation&, const std::vector<int>& places, const Work& step) {
            const SparseMatrix documents =
                model.parts[places.front()].vectoriser->transform(texts, step.step(0.0, 0.7));
            for (int row = 0; row < documents.rowCount(); ++row)
                known[row] = known[row] || (documents.row(row).size > 0 && !texts[row].empty());
            for (const int place : places) {
                const Classifier& classifier = *model.parts[place].classifier;
                if (model.blender)
                    margins[place] = classifier.margins(documents, step.quiet());
                else
                    answers.predictions = std::move(classifier.predict(documents, step.step(0.7, 1.0)).front());
            }
        });
    if (model.blender)
        answers.predictions = model.blender->decide(margins);
    answers.guesses = static_cast<int>(std::ranges::count(known, false));
    return answers;
}

} // namespace

Model Model::blank(const Method& method, const Dataset& dataset)
{
    Model model{&method, dataset.classes, dataset.origin->columns, dataset.origin->columnCount};
    for (const Method* part : partsOf({&method}))
        model.parts.push_back({part});
    if (!method.parts.empty())
        model.blender = blenderOf(method);
    return model;
}

Model Model::fit(const Method& method, const Corpus& corpus, const Settings& settings, const Work& work)
{
    return blank(method, corpus.dataset).refitted(corpus, settings, work);
}

Model Model::refitted(const Corpus& corpus, const Settings& settings, const Work& work) const
{
    Model model = *this;
    model.classes = corpus.dataset.classes;
    if (blender && model.classes != classes)
        model.blender = Blender{blender->weights};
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

bool Model::usesEncoder() const
{
    return std::ranges::any_of(parts, [](const ModelPart& part) { return needsEncoder(*part.method); });
}

Model::Answers Model::answer(const Texts& texts, const Work& work) const
{
    // Rows of character runs take 20 times the memory of their texts.
    constexpr std::size_t batchBytes = 4 << 20;
    const int mostTexts = 8'000'000 / static_cast<int>(classes.size()); // Each part has a margin for each class.
    Answers answers;
    for (int first = 0; first < texts.size(); first = static_cast<int>(answers.predictions.size())) {
        std::vector<int> batch;
        for (std::size_t bytes = 0;
             bytes < batchBytes && std::ssize(batch) < std::min(mostTexts, texts.size() - first);)
            bytes += texts[batch.emplace_back(first + std::ssize(batch))].size() + 1;
        const Answers more = answerAtOnce(*this, texts.select(batch),
                                          work.step(double(first) / texts.size(), (batch.back() + 1.0) / texts.size()));
        answers.predictions.insert(answers.predictions.end(), more.predictions.begin(), more.predictions.end());
        answers.guesses += more.guesses;
    }
    calibration.apply(answers.predictions);
    return answers;
}

} // namespace rulewright
