#include "core/train/cross_fitting.h"

#include "core/base/stopwatch.h"
#include "core/dataset/split.h"
#include "core/model/fitting.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace rulewright {
namespace {

FoldPlan foldsToValidate(int wantedDocuments, const Dataset& dataset)
{
    const int dealt = FoldPlan().dealt;
    return {dealt, std::clamp(dealt * wantedDocuments / dataset.size() + 1, 1, dealt)};
}

} // namespace

FoldPlan FoldPlan::toCalibrate(const Dataset& dataset)
{
    return foldsToValidate(1000, dataset);
}

FoldPlan FoldPlan::toFitWeights(const Dataset& dataset)
{
    constexpr int mostMargins = 8'000'000; // Of each part: one for each validated document and class.
    return foldsToValidate(std::min(20'000, mostMargins / static_cast<int>(dataset.labelNames().size())), dataset);
}

FoldPlan FoldPlan::toScore()
{
    return {5, 5};
}

CrossFitting::CrossFitting(const Corpus& corpus, const Documents& heldOut, FoldPlan folds, Settings settings,
                           Objective objective, const Work& work)
    : m_corpus(corpus)
    , m_heldOut(heldOut)
    , m_settings(std::move(settings))
    , m_objective(objective)
    , m_classes(corpus.dataset.classes, corpus.dataset.isMultiLabel)
    , m_folds{dealForValidation(corpus.dataset, folds.dealt, Random(m_settings.seed, 3), work), folds.validated}
{
    std::vector<unsigned> foldsOfClass(corpus.classSizes.size());
    for (int document = 0; document < corpus.dataset.size(); ++document) {
        int& fold = m_folds.ofDocument[document];
        fold = std::min(fold, m_folds.count);
        foldsOfClass[corpus.dataset.labels[document]] |= 1U << static_cast<unsigned>(fold);
        if (fold < m_folds.count)
            m_validated.push_back(document);
    }
    for (const unsigned ofClass : foldsOfClass)
        m_isInOneFold.push_back(std::has_single_bit(ofClass) && !corpus.dataset.isMultiLabel);
}

void CrossFitting::run(Methods parts, const Work& work)
{
    std::erase_if(parts, [this](const Method* part) { return m_parts.contains(part); });
    const Fitting fitting{parts, m_corpus, m_heldOut, m_settings, m_folds.count, Tr::tr("Validating")};
    const auto fit = [this](const Task& task, const TaskInput& input, const Work& step) {
        const Stopwatch stopwatch;
        CrossFit cross = task.learner->crossFit(input.training, m_folds, step);
        const std::shared_ptr<const Classifier> classifier = std::move(cross.fit.classifier);
        for (const Method* method : task.methods) {
            FittedPart fitted{{method, input.vectoriser, classifier},
                              cross.outOfFold.select(m_validated),
                              classifier->margins(input.heldOut, step.quiet()),
                              cross.fit.converged,
                              stopwatch.seconds()};
            const std::scoped_lock lock(m_mutex);
            m_parts.emplace(method, std::move(fitted));
        }
    };
    fitting.run(work, fit, [this](const Task& task, const QString& reason) {
        const std::scoped_lock lock(m_mutex);
        m_refused.insert(task.methods.front()->id, reason);
    });
}

Methods CrossFitting::finishedAmong(Methods parts) const
{
    std::erase_if(parts, [this](const Method* part) { return !m_parts.contains(part); });
    return parts;
}

double CrossFitting::secondsOf(const Methods& parts) const
{
    return std::transform_reduce(parts.begin(), parts.end(), 0.0, std::plus(),
                                 [this](const Method* part) { return m_parts.at(part).seconds; });
}

std::vector<int> CrossFitting::truthOf(std::span<const int> documents) const
{
    std::vector<int> truth(documents.size());
    std::ranges::transform(documents, truth.begin(),
                           [this](int document) { return m_corpus.dataset.labels[document]; });
    return truth;
}

Scores CrossFitting::score(const Validated& validated) const
{
    return scorePredictions(truthOf(validated.documents), validated.predictions, classes(),
                            m_corpus.dataset.isMultiLabel);
}

Validated CrossFitting::validate(const Recipe& recipe)
{
    const Methods parts = recipe.parts();
    if (recipe.as<FittedBlend>() == nullptr && !m_corpus.dataset.isMultiLabel)
        return {m_validated, weighed(recipe, {}).decide(marginsAt(parts, everyPlace()), m_classes)};

    // Where there are many margins, half of them give the weights as well as all do.
    constexpr std::size_t manyMargins = 5000;
    const bool inHalves = m_folds.count == 1 || m_validated.size() * m_corpus.dataset.labelNames().size() > manyMargins;
    std::vector<int> groupOfPlace = everyPlace();
    for (int& place : groupOfPlace) {
        const int fold = m_folds.ofDocument[m_validated[place]];
        place = m_folds.count == 1 ? place % 2 : inHalves ? fold % 2 : fold;
    }
    Validated validated{m_validated, Predictions(m_validated.size())};
    for (int group = 0; group < (inHalves ? 2 : m_folds.count); ++group) {
        const Split split = splitOffFold(groupOfPlace, group);
        const Predictions decided = weighed(recipe, split.kept).decide(marginsAt(parts, split.heldOut), m_classes);
        for (std::size_t at = 0; at < decided.size(); ++at)
            validated.predictions[split.heldOut[at]] = decided[at];
    }
    return validated;
}

FittedModel CrossFitting::assemble(const Recipe& recipe)
{
    Model model = weighed(recipe, everyPlace());
    std::vector<Margins> heldOut;
    for (ModelPart& part : model.parts) {
        const FittedPart& fitted = m_parts.at(part.method);
        part = fitted.part;
        heldOut.push_back(fitted.heldOut);
        model.converged = model.converged && fitted.converged;
    }
    return {model, m_heldOut.size() > 0 ? model.decide(heldOut, m_classes) : Predictions()};
}

std::vector<Margins> CrossFitting::marginsAt(const Methods& parts, std::span<const int> places) const
{
    std::vector<Margins> margins;
    for (const Method* part : parts)
        margins.push_back(m_parts.at(part).outOfFold.select(places));
    return margins;
}

Model CrossFitting::weighed(const Recipe& recipe, std::vector<int> places) const
{
    Model model = Model::blank(recipe, m_corpus.dataset);
    const bool fitsWeights = recipe.as<FittedBlend>() != nullptr;
    if (!fitsWeights && !model.chooser)
        return model;
    const auto labelAt = [this](int place) { return m_corpus.dataset.labels[m_validated[place]]; };
    std::erase_if(places, [&](int place) { return m_isInOneFold[labelAt(place)]; });
    std::vector<int> truth(places.size());
    std::ranges::transform(places, truth.begin(), labelAt);
    const std::vector<Margins> margins = marginsAt(recipe.parts(), places);
    if (model.chooser)
        model.chooser->fit({margins, truth, m_corpus.dataset.labelSets()}, !fitsWeights, m_objective);
    else
        model.blender = Blender::fit(margins, truth, m_corpus.classSizes, m_objective, {});
    return model;
}

std::vector<int> CrossFitting::everyPlace() const
{
    std::vector<int> places(m_validated.size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

} // namespace rulewright
