#include "core/train/plan.h"

#include "core/encode/catalogue.h"
#include "core/features/language.h"
#include "core/model/fitting.h"
#include "core/table/table_file.h"
#include "core/train/costs.h"
#include "core/train/evidence.h"

#include <algorithm>

namespace rulewright {
namespace {

/// Only margins give several labels, or can be blended with what other columns say.
std::optional<Obstacle> lackOfAbility(const Recipe& recipe, const Dataset& dataset)
{
    if (recipe.hasMargins() || (!dataset.isMultiLabel && dataset.scheme.inputColumns.isEmpty()))
        return std::nullopt;
    return Obstacle{Obstacle::Lack::Ability,
                    dataset.isMultiLabel ? needsOneLabel(recipe)
                                         : Tr::tr("%1 cannot read other columns. The blends can, and so can their "
                                                  "parts, such as pairs-svm.")
                                               .arg(recipe.id)};
}

/// What recipes would take on one dataset, and whether the options allow that.
class Budget {
public:
    Budget(const Preparation& prepared, const TrainingOptions& options)
        : m_prepared(prepared)
        , m_options(options)
        , m_costs(*prepared.dataset, options.settings)
    {
    }

    [[nodiscard]] FoldPlan foldsFor(const Recipes& recipes) const
    {
        if (m_prepared.holdout.kind == Holdout::Kind::EveryFold)
            return FoldPlan::toScore();
        const bool onlyCalibrates =
            recipes.size() == 1 && recipes.front().as<FittedBlend>() == nullptr && !m_prepared.dataset->isMultiLabel;
        return (onlyCalibrates ? FoldPlan::toCalibrate : FoldPlan::toFitWeights)(*m_prepared.dataset);
    }

    [[nodiscard]] double secondsFor(const Recipes& recipes) const
    {
        const Methods parts = partsOf(recipes);
        const Holdout& holdout = m_prepared.holdout;
        const Settings& settings = m_options.settings;
        const double validating = m_costs.seconds(parts, foldsFor(recipes).validated);
        if (holdout.kind == Holdout::Kind::Part) // The refit finds its vectors in the cache.
            return validating + m_costs.seconds(parts, 0) - secondsToEncode(parts, m_prepared.dataset->texts, settings);
        return validating
            + (holdout.kind == Holdout::Kind::SeparateTest ? secondsToEncode(parts, holdout.scoring.texts, settings)
                                                           : 0.0);
    }

    /// Limits that the user did not set bind only what the user did not ask for: the shipped rules, and a race.
    [[nodiscard]] std::optional<Obstacle> obstacleTo(const Recipes& recipes) const
    {
        const Settings& settings = m_options.settings;
        for (const Recipe& recipe : recipes) {
            if (std::optional<Obstacle> lack = lackOfAbility(recipe, *m_prepared.dataset))
                return lack;
            if (std::optional<Obstacle> lack = lackOfEncoder(recipe, settings))
                return lack;
        }
        // So that machines with 8 GB or more all make the same plan.
        constexpr double usualBytes = 3.8e9;
        const bool isUsual = !m_options.rules && m_options.effort != Effort::Thorough;
        const double room = std::max(static_cast<double>(settings.memoryBudget), leastRoom);
        if (const double bytes = m_costs.bytes(partsOf(recipes), foldsFor(recipes).validated);
            bytes > (isUsual ? std::min(room, usualBytes) : room)) {
            return Obstacle{Obstacle::Lack::Memory, Tr::tr("It would need about %1 of memory.").arg(shownBytes(bytes)),
                            bytes > room ? Tr::tr("Raise the memory budget, or use fewer documents.")
                                         : Tr::tr("Choose it as the method to train it all the same.")};
        }
        const double usualSeconds = isUsual ? 160 : !m_options.rules || recipes.size() > 1 ? 3600 : INFINITY;
        // Estimates are rough, so part of a budget stays free.
        if (const double seconds = secondsFor(recipes);
            seconds > (m_options.timeBudget ? 0.75 * *m_options.timeBudget : usualSeconds)) {
            return Obstacle{
                Obstacle::Lack::Time, Tr::tr("It would take about %1.").arg(shownDuration(seconds)),
                Tr::tr("A time budget of %L1 s allows it.").arg(std::llround(std::ceil(roundedTo(1.5 * seconds, 2))))};
        }
        return std::nullopt;
    }

private:
    const Preparation& m_prepared;
    const TrainingOptions& m_options;
    const CostModel m_costs;
};

Recommendation adviceFor(const Preparation& prepared, const TrainingOptions& options, const Budget& budget,
                         const Work& work)
{
    const RuleSet rules = options.rules ? *options.rules : readRules(shippedRulesPath(options.effort));
    Recommendation advice =
        recommend(rules, measureFeatures(prepared.corpus, work, featuresIn(rules)), prepared.holdout.fitting.size(),
                  [&](const Recipe& recipe) { return budget.obstacleTo({recipe}); });
    static const ResultsTable ofRecipes = readTable(shippedRecipeTablePath());
    if (options.evidence || ofRecipes.methods.contains(advice.recipe.id))
        addEvidence(advice, options.evidence ? *options.evidence : ofRecipes, options.settings);
    else
        addEvidence(advice, readTable(shippedTablePath()), options.settings);
    return advice;
}

/// The user's own recipes come first, then the blends, so that a tight budget leaves out the least promising.
void enterRivals(TrainingPlan& plan, const Budget& budget, const Dataset& dataset)
{
    const bool isOfEnglish = isEnglish(dataset.texts);
    const auto suitsLanguage = [&](const QString& encoder) {
        return (encoder == multilingualEncoder || encoder == xlmEncoder) != isOfEnglish;
    };
    Recipes rivals = recipesIn(plan.advice->rules);
    for (const Pool pool : {Pool::Extended, Pool::Thesis, Pool::Ehhr}) {
        std::ranges::copy_if(recipesOf(pool), std::back_inserter(rivals), [&](const Recipe& recipe) {
            return !recipe.needsEncoder()
                || (pool == Pool::Extended && std::ranges::all_of(recipe.encodersIn({}), suitsLanguage));
        });
    }
    int leftOut = 0;
    for (const Recipe& rival : availableAmong(rivals, plan.options.settings)) {
        if (rival.id == plan.pick().id || lackOfAbility(rival, dataset))
            continue;
        plan.candidates.push_back({rival, Role::Rival});
        if (budget.obstacleTo(plan.recipes())) {
            plan.candidates.pop_back();
            ++leftOut;
        }
    }
    if (leftOut > 0)
        plan.warnings.append(Tr::tr("Methods left out as too slow or too large for this dataset: %L1.").arg(leftOut));
}

} // namespace

QString roleName(Role role)
{
    return std::array{Tr::tr("the pick"), Tr::tr("a rival"), Tr::tr("in reserve")}[static_cast<int>(role)];
}

Recipes TrainingPlan::recipes() const
{
    Recipes all;
    std::ranges::transform(candidates, std::back_inserter(all), &Candidate::recipe);
    return all;
}

QString TrainingPlan::missingEncoder() const
{
    if (!advice)
        return lackOfEncoder(pick(), options.settings).value_or(Obstacle()).encoder;
    for (const RuleCheck& check : advice->checks) {
        if (check.obstacle && !check.obstacle->encoder.isEmpty())
            return check.obstacle->encoder;
    }
    return {};
}

TrainingPlan planTraining(const Preparation& prepared, const TrainingOptions& options, const Work& work)
{
    const Budget budget(prepared, options);
    TrainingPlan plan{options};
    if (!options.recipe)
        plan.advice = adviceFor(prepared, options, budget, work);
    plan.candidates.push_back({plan.advice ? plan.advice->recipe : *options.recipe});
    if (plan.advice && options.effort == Effort::Thorough)
        enterRivals(plan, budget, prepared.corpus.dataset);
    if (const std::optional<Obstacle> lack = lackOfAbility(plan.pick(), *prepared.dataset))
        throw Error(lack->reason);
    if (!prepared.dataset->scheme.inputColumns.isEmpty()) {
        for (Candidate& candidate : plan.candidates)
            candidate.recipe = candidate.recipe.withColumns();
        if (plan.advice)
            plan.advice->recipe = plan.pick();
    }
    plan.folds = budget.foldsFor(plan.recipes());
    const Recipe& reserve = requireRecipe(u"words-svm"_s);
    if (plan.advice && options.timeBudget && !idsOf(plan.recipes()).contains(reserve.id))
        plan.candidates.push_back({reserve, Role::Reserve});
    if (plan.pick().isAvailable(options.settings))
        plan.seconds = budget.secondsFor(plan.recipes());
    return plan;
}

} // namespace rulewright
