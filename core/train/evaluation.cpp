#include "core/train/evaluation.h"

#include "core/base/audience.h"
#include "core/base/deadline.h"
#include "core/base/stopwatch.h"
#include "core/model/fitting.h"
#include "core/train/costs.h"
#include "core/train/cross_fitting.h"

#include <algorithm>
#include <map>

namespace rulewright {
namespace {

bool isFittedBlend(const Recipe& recipe)
{
    return recipe.as<FittedBlend>() != nullptr;
}

QString tooSlow(const QString& id, double limit)
{
    return Tr::tr("%1 did not end within its time limit of %L2 s.").arg(id).arg(limit);
}

/// Fits each part once, and reports a recipe as soon as all its parts are fitted.
class Evaluation {
public:
    using Listener = std::function<void(std::size_t place, RecipeResult result)>;

    /// It passes over fitted blends.
    Evaluation(const Holdout& holdout, const Recipes& recipes, Listener onResult)
        : m_holdout(holdout)
        , m_recipes(recipes)
        , m_onResult(std::move(onResult))
    {
        Recipes plain = recipes;
        std::erase_if(plain, isFittedBlend);
        m_parts = partsOf(plain);
    }

    void run(const Corpus& corpus, const Settings& settings, const Work& work)
    {
        const Documents scoring = m_holdout.scoring.documents(corpus.dataset.scheme.inputColumns);
        const Fitting fitting{m_parts, corpus, scoring, settings, 0, Tr::tr("Fitting and scoring")};
        fitting.run(
            work,
            [&](const Task& task, const TaskInput& input, const Work& step) {
                runInTime(task, input, settings.timeLimit, step);
            },
            [this](const Task& task, const QString& reason) {
                for (const Method* part : task.methods)
                    record(part, {.seconds = unknown, .failure = reason});
            });
    }

private:
    struct Fitted {
        Predictions predictions;
        Margins margins;
        double seconds = 0.0;
        bool converged = true;
        bool timedOut = false;
        QString failure;
    };

    void runInTime(const Task& task, const TaskInput& input, std::optional<double> limit, const Work& work)
    {
        try {
            return runTask(task, input, Deadline(work, limit).work());
        } catch (const Cancelled&) {
            work.checkpoint();
        }
        // One slow variant must not cost the others their scores.
        for (const double variant : task.variants) {
            Task alone{task.learner, {variant}, task.methods};
            std::erase_if(alone.methods, [=](const Method* method) { return method->variant != variant; });
            if (task.variants.size() > 1) {
                runInTime(alone, input, limit, work);
                continue;
            }
            for (const Method* part : alone.methods) {
                record(part, {.seconds = *limit, .timedOut = true, .failure = tooSlow(part->id, *limit)});
            }
        }
    }

    void runTask(const Task& task, const TaskInput& input, const Work& work)
    {
        const Stopwatch stopwatch;
        const Fit fit = task.learner->fit(input.training, task.variants, work.step(0.0, 0.8));
        const std::vector<Predictions> predictions = fit.classifier->predict(input.heldOut, work.step(0.8, 1.0));
        const double secondsEach = stopwatch.seconds() / static_cast<double>(task.methods.size());

        const auto isBlended = [&](const Method* part) {
            return std::ranges::any_of(m_recipes,
                                       [&](const Recipe& recipe) { return recipe.isBlend() && uses(recipe, part); });
        };
        const Margins margins = std::ranges::any_of(task.methods, isBlended)
            ? fit.classifier->margins(input.heldOut, work.quiet())
            : Margins();
        for (const Method* part : task.methods) {
            const auto variant = std::ranges::find(task.variants, part->variant) - task.variants.begin();
            record(part, {predictions[variant], margins, secondsEach, fit.converged});
        }
    }

    void record(const Method* part, Fitted fitted)
    {
        const std::scoped_lock lock(m_reporting);
        m_fitted[part] = std::move(fitted);
        for (std::size_t place = 0; place < m_recipes.size(); ++place) {
            if (uses(m_recipes[place], part))
                reportIfWhole(place);
        }
    }

    static bool uses(const Recipe& recipe, const Method* part)
    {
        return !isFittedBlend(recipe) && std::ranges::count(recipe.parts(), part) > 0;
    }

    void reportIfWhole(std::size_t place)
    {
        const Recipe& recipe = m_recipes[place];
        const Methods parts = recipe.parts();
        RecipeResult result{.setting = parts.front()->setting};
        std::vector<Margins> margins;
        for (const Method* part : parts) {
            const auto fitted = m_fitted.find(part);
            if (fitted == m_fitted.end())
                return;
            result.seconds += fitted->second.seconds;
            result.converged = result.converged && fitted->second.converged;
            result.timedOut = result.timedOut || fitted->second.timedOut;
            result.failure = result.failure.isEmpty() ? fitted->second.failure : result.failure;
            margins.push_back(fitted->second.margins);
        }
        if (const auto* blend = recipe.as<FixedBlend>(); result.failure.isEmpty())
            result.predictions =
                blend != nullptr ? Blender::meanOf(blend->shares).decide(margins) : m_fitted[parts.front()].predictions;
        m_onResult(place, std::move(result));
    }

    const Holdout& m_holdout;
    const Recipes& m_recipes;
    Methods m_parts;
    const Listener m_onResult;
    std::mutex m_reporting;
    std::map<const Method*, Fitted> m_fitted;
};

/// Their parts are cross-fitted, and so share no work with the other recipes. Together they get the parts' time limits.
/// With several labels on a document every recipe comes this way, since it has thresholds to fit.
void evaluateFittedBlends(const Holdout& holdout, const Corpus& corpus, const Recipes& recipes,
                          const Settings& settings, const Work& work, const Evaluation::Listener& onResult)
{
    Recipes blends;
    const bool isMultiLabel = corpus.dataset.isMultiLabel;
    const auto isCrossFitted = [=](const Recipe& recipe) {
        return isMultiLabel ? recipe.hasMargins() : isFittedBlend(recipe);
    };
    std::ranges::copy_if(recipes, std::back_inserter(blends), isCrossFitted);
    const Methods parts = partsOf(blends);
    const Documents scoring = holdout.scoring.documents(corpus.dataset.scheme.inputColumns);
    CrossFitting fitting(corpus, scoring, FoldPlan::toFitWeights(corpus.dataset), settings, Objective::MacroF1,
                         work.quiet());
    const std::optional<double> limit = settings.timeLimit;
    bool timedOut = false;
    try {
        fitting.run(parts, Deadline(work, limit ? std::optional(*limit * double(parts.size())) : limit).work());
    } catch (const Cancelled&) {
        work.checkpoint();
        timedOut = true;
    }
    for (std::size_t place = 0; place < recipes.size(); ++place) {
        const Recipe& recipe = recipes[place];
        if (isMultiLabel && !recipe.hasMargins())
            onResult(place, {.seconds = unknown, .failure = needsOneLabel(recipe)});
        if (!isCrossFitted(recipe))
            continue;
        if (fitting.finishedAmong(recipe.parts()) != recipe.parts()) {
            onResult(place,
                     {.seconds = timedOut ? *limit : unknown,
                      .timedOut = timedOut,
                      .failure = timedOut ? tooSlow(recipe.id, *limit) : fitting.refusals().front()});
            continue;
        }
        const Stopwatch stopwatch;
        FittedModel fitted = fitting.assemble(recipe);
        onResult(place,
                 {.seconds = fitting.secondsOf(recipe.parts()) + stopwatch.seconds(),
                  .converged = fitted.model.converged,
                  .predictions = std::move(fitted.heldOut),
                  .classes = fitting.classes()});
    }
}

Scores scoresOn(const Holdout& holdout, const RecipeResult& result)
{
    if (!holdout.fitting.isMultiLabel)
        return scorePredictions(holdout.truth, result.predictions, static_cast<int>(holdout.classes.size()));
    return Answers{result.classes, true, result.predictions}.scoreAgainst(holdout.scoring);
}

Methods gridOf(const Recipe& recipe, const Settings& settings)
{
    return settings.fullGrid && recipe.as<TunedMethod>() != nullptr ? recipe.as<TunedMethod>()->grid : Methods();
}

bool wantsTuning(const Recipes& recipes, const Settings& settings)
{
    return std::ranges::any_of(recipes, [&](const Recipe& recipe) { return !gridOf(recipe, settings).empty(); });
}

} // namespace

std::vector<RecipeResult> evaluateRecipes(const Holdout& holdout, const Corpus& corpus, const Recipes& recipes,
                                          const Settings& settings, const Work& work,
                                          const std::function<void(const RecipeResult&)>& onResult)
{
    const double start = wantsTuning(recipes, settings) ? 0.9 : 0.0;
    const Recipes tuned = tuneRecipes(corpus, recipes, settings, work.step(0.0, start));
    std::vector<RecipeResult> results(recipes.size());
    const auto report = [&](std::size_t place, RecipeResult result) {
        result.recipe = recipes[place];
        if (result.failure.isEmpty()) {
            const Scores scores = scoresOn(holdout, result);
            for (const Texts* texts : {&corpus.dataset.texts, &holdout.scoring.texts})
                result.seconds += secondsToEncode(result.recipe.parts(), *texts, settings);
            result.macroF1 = scores.macroF1();
            result.accuracy = scores.accuracy();
        }
        results[place] = std::move(result);
        if (onResult)
            onResult(results[place]);
    };
    if (corpus.dataset.isMultiLabel) {
        evaluateFittedBlends(holdout, corpus, recipes, settings, work, report);
        return results;
    }
    const bool fitsWeights = std::ranges::any_of(recipes, isFittedBlend);
    const double middle = fitsWeights ? (start + 1) / 2 : 1.0;
    Evaluation(holdout, tuned, report).run(corpus, settings, work.step(start, middle));
    if (fitsWeights)
        evaluateFittedBlends(holdout, corpus, recipes, settings, work.step(middle, 1.0), report);
    return results;
}

std::vector<RecipeResult> scorePool(const Holdout& holdout, const Recipes& recipes, const Settings& settings,
                                    const Work& work)
{
    if (holdout.fitting.isMultiLabel && std::ranges::none_of(recipes, &Recipe::hasMargins))
        throw Error(byAudience(Tr::tr("%1 Give --pool extended."), u"%1 Take the extended pool."_s)
                        .arg(needsOneLabel(recipes.front())));
    const Corpus corpus(holdout.fitting, work.step(0.0, 0.05));
    requireWordsFor(recipes, corpus);
    return evaluateRecipes(holdout, corpus, recipes, settings, work.step(0.05, 1.0));
}

Recipes tuneRecipes(const Corpus& corpus, const Recipes& recipes, const Settings& settings, const Work& work)
{
    if (!wantsTuning(recipes, settings))
        return recipes;
    const std::optional<Holdout> validation =
        tryToHoldOut(corpus.dataset, settings.seed, thesisScoringShare, work.quiet());
    if (!validation)
        return recipes;
    Recipes points;
    for (const Recipe& recipe : recipes) {
        for (const Method* point : gridOf(recipe, settings))
            points.push_back(Recipe::of(*point));
    }
    const std::vector<RecipeResult> results =
        evaluateRecipes(*validation, Corpus(validation->fitting, work.quiet()), points, settings, work);
    Recipes tuned = recipes;
    auto first = results.begin();
    for (Recipe& recipe : tuned) {
        const auto last = first + std::ssize(gridOf(recipe, settings));
        if (first != last)
            recipe.form = std::ranges::max_element(first, last, {}, &RecipeResult::merit)->recipe.form;
        first = last;
    }
    return tuned;
}

QString notConvergedWarning(const Recipe& recipe)
{
    return Tr::tr("The solver of %1 stopped at its iteration limit, so its score may be a little low.").arg(recipe.id);
}

QStringList warningsOn(const std::vector<RecipeResult>& results)
{
    QStringList warnings;
    for (const RecipeResult& result : results) {
        if (!result.failure.isEmpty())
            warnings.append(result.failure);
        if (!result.converged)
            warnings.append(notConvergedWarning(result.recipe));
    }
    return warnings;
}

} // namespace rulewright
