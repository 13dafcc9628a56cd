#include "core/train/model_selection.h"

#include "core/train/evaluation.h"

#include <algorithm>

namespace rulewright {
namespace {

Validated keptIf(const Validated& validated, const std::function<bool(int document)>& isKept)
{
    Validated part;
    for (std::size_t at = 0; at < validated.documents.size(); ++at) {
        if (isKept(validated.documents[at])) {
            part.documents.push_back(validated.documents[at]);
            part.predictions.push_back(validated.predictions[at]);
        }
    }
    return part;
}

} // namespace

ModelSelection::ModelSelection(std::vector<Candidate> candidates, const Corpus& corpus, const Documents& heldOut,
                               FoldPlan folds, const TrainingOptions& options, const Work& work)
    : m_candidates(std::move(candidates))
    , m_corpus(corpus)
    , m_heldOut(heldOut)
    , m_settings(options.settings)
    , m_objective(options.objective)
    , m_fitting(corpus, heldOut, folds, options.settings, options.objective, work)
    , m_validated(m_candidates.size())
{
}

void ModelSelection::start(const Work& work)
{
    const Method* quickest = &requireMethod(u"words-svm"_s);
    const auto usesIt = [=](const Candidate& each) { return std::ranges::count(each.recipe.parts(), quickest) > 0; };
    if (std::ranges::any_of(m_candidates, usesIt))
        m_fitting.run({quickest}, work);
}

void ModelSelection::run(const Work& work)
{
    Recipes withMargins;
    std::vector<int> runners;
    for (int candidate = 0; candidate < std::ssize(m_candidates); ++candidate) {
        if (m_candidates[candidate].recipe.hasMargins())
            withMargins.push_back(m_candidates[candidate].recipe);
        else
            runners.push_back(candidate);
    }
    const double share = runners.empty() ? 1.0 : withMargins.empty() ? 0.0 : 0.3;
    m_fitting.run(partsOf(withMargins), work.step(0.0, share));
    if (!runners.empty())
        race(runners, work.step(share, 1.0));
}

/// After each fold, the rivals that are two standard errors behind the leader drop out.
void ModelSelection::race(std::vector<int> runners, const Work& work)
{
    validateBlends();
    const auto scoreOf = [this](int candidate) {
        return attemptOf(candidate, m_validated[candidate]).score(m_objective);
    };
    const double share = 1.0 / (folds().count + 1);
    for (int fold = 0; fold < folds().count && !runners.empty(); ++fold) {
        validateOnFold(runners, fold, work.step(fold * share, (fold + 1) * share));
        double lead = 0.0;
        for (int candidate = 0; candidate < std::ssize(m_candidates); ++candidate)
            lead = std::fmax(lead, scoreOf(candidate));
        std::erase_if(runners, [&](int runner) {
            const auto documents = static_cast<int>(m_validated[runner].documents.size());
            return m_candidates[runner].role != Role::Pick && scoreOf(runner) < lead - 2 * noiseOf(documents);
        });
    }
    const std::vector<int> finished = finishers();
    if (const Recipe& winner = m_candidates[finished.empty() ? 0 : winnerAmong(finished)].recipe;
        !winner.hasMargins()) {
        const Model model = Model::fit(winner, m_corpus, m_settings, work.step(1 - share, 1.0, Tr::tr("Fitting")));
        m_withoutMargins = {model, model.predict(m_heldOut.texts, work.quiet())};
    }
}

void ModelSelection::validateOnFold(const std::vector<int>& runners, int fold, const Work& work)
{
    const Split split = splitOffFold(folds().ofDocument, fold);
    if (split.heldOut.empty())
        return;
    const Dataset& all = m_corpus.dataset;
    Dataset kept = all.select(split.kept);
    // A class that lies in this fold alone is missing from the others, which then number theirs anew.
    std::vector<int> labelOfKept(std::max<qsizetype>(kept.classes.size(), 1));
    for (std::size_t at = 0; at < split.kept.size(); ++at)
        labelOfKept[kept.labels[at]] = all.labels[split.kept[at]];

    Recipes recipes;
    for (const int runner : runners)
        recipes.push_back(m_candidates[runner].recipe);
    std::vector<RecipeResult> results(runners.size(), {.predictions = Predictions(split.heldOut.size(), {0, 0.5F})});
    if (kept.classes.size() > 1) {
        const Holdout holdout{{}, all.select(split.heldOut), all.classes, m_fitting.truthOf(split.heldOut)};
        Settings untuned = m_settings;
        untuned.fullGrid = false;
        results = evaluateRecipes(holdout, Corpus(std::move(kept), work.quiet()), recipes, untuned, work);
    }
    for (std::size_t runner = 0; runner < runners.size(); ++runner) {
        if (const QString& failure = results[runner].failure; !failure.isEmpty()) {
            m_failures += m_failures.contains(failure) ? QStringList() : QStringList{failure};
            continue;
        }
        Validated& validated = m_validated[runners[runner]];
        validated.documents.insert(validated.documents.end(), split.heldOut.begin(), split.heldOut.end());
        for (const Prediction& prediction : results[runner].predictions)
            validated.predictions.push_back({labelOfKept[prediction.label], prediction.confidence});
    }
}

void ModelSelection::validateBlends()
{
    for (std::size_t candidate = 0; candidate < m_candidates.size(); ++candidate) {
        auto& [recipe, role] = m_candidates[candidate];
        const Methods finished = m_fitting.finishedAmong(recipe.parts());
        if (finished.empty() || !m_validated[candidate].documents.empty()
            || (role != Role::Pick && finished != recipe.parts()))
            continue;
        recipe = recipe.reducedTo(finished);
        m_validated[candidate] = m_fitting.validate(recipe);
    }
}

std::optional<Selection> ModelSelection::result()
{
    validateBlends();
    std::vector<int> ready = finishers();
    std::erase_if(ready, [this](int candidate) {
        const Recipe& recipe = m_candidates[candidate].recipe;
        return !recipe.hasMargins() && !(m_withoutMargins && m_withoutMargins->model.recipe.id == recipe.id);
    });
    if (ready.empty())
        return std::nullopt;
    const int winner = winnerAmong(ready);
    const Recipe& recipe = m_candidates[winner].recipe;
    FittedModel fitted = recipe.hasMargins() ? m_fitting.assemble(recipe) : *m_withoutMargins;
    Selection selection{std::move(fitted.model), std::move(fitted.heldOut), m_validated[winner]};
    selection.classes = m_fitting.classes();
    selection.model.calibration = calibrationOf(selection.validated);
    selection.model.calibration.apply(selection.predictions);
    selection.model.calibration.apply(selection.validated.predictions);
    if (m_heldOut.size() == 0)
        selection.predictions = predictEachFold();

    for (int candidate = 0; candidate < std::ssize(m_candidates); ++candidate)
        selection.attempts.push_back(attemptOf(candidate, m_validated[candidate]));
    std::ranges::stable_sort(selection.attempts, std::greater(), [&](const Attempt& attempt) {
        return std::tuple(attempt.id == recipe.id, attempt.documents, std::fmax(attempt.score(m_objective), 0.0));
    });
    return selection;
}

Predictions ModelSelection::predictEachFold() const
{
    Predictions predictions(m_corpus.dataset.size());
    for (int fold = 0; fold < folds().count; ++fold) {
        const auto isInFold = [&](int document) { return folds().ofDocument[document] == fold; };
        const Validated& chosen = m_validated[winnerAmong(finishers(), fold)];
        Validated own = keptIf(chosen, isInFold);
        calibrationOf(keptIf(chosen, std::not_fn(isInFold))).apply(own.predictions);
        for (std::size_t at = 0; at < own.documents.size(); ++at)
            predictions[own.documents[at]] = own.predictions[at];
    }
    return predictions;
}

Attempt ModelSelection::attemptOf(int candidate, const Validated& validated) const
{
    const auto& [recipe, role] = m_candidates[candidate];
    if (validated.documents.empty())
        return {recipe.id, role};
    const Scores scores = m_fitting.score(validated);
    return {recipe.id, role, scores.documents, scores.macroF1(), scores.accuracy()};
}

int ModelSelection::winnerAmong(const std::vector<int>& candidates, int leftOutFold) const
{
    const auto counts = [&](int document) { return folds().ofDocument[document] != leftOutFold; };
    std::vector<Attempt> attempts(candidates.size());
    std::ranges::transform(candidates, attempts.begin(),
                           [&](int candidate) { return attemptOf(candidate, keptIf(m_validated[candidate], counts)); });
    return candidates[winnerOf(attempts, m_objective)];
}

std::vector<int> ModelSelection::finishers() const
{
    const auto validated = std::ssize(folds().ofDocument) - std::ranges::count(folds().ofDocument, folds().count);
    std::vector<int> finished;
    for (int candidate = 0; candidate < std::ssize(m_candidates); ++candidate) {
        if (std::ssize(m_validated[candidate].documents) == validated)
            finished.push_back(candidate);
    }
    return finished;
}

Calibration ModelSelection::calibrationOf(const Validated& validated) const
{
    return Calibration::fit(validated.predictions, m_fitting.truthOf(validated.documents));
}

} // namespace rulewright
