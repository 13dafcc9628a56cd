#include "core/train/training.h"

#include "core/base/deadline.h"
#include "core/base/spelling.h"
#include "core/base/stopwatch.h"
#include "core/model/fitting.h"
#include "core/train/evaluation.h"

namespace rulewright {
namespace {

/// Returns whether it got to the end. If it was memory that ran out, `shortages` says so.
bool finishes(const std::function<void()>& action, QStringList& shortages)
{
    try {
        action();
        return true;
    } catch (const Cancelled&) {
    } catch (const TooLarge& error) {
        shortages.append(error.message());
    } catch (const std::bad_alloc& error) {
        shortages.append(messageOf(error));
    }
    return false;
}

/// The blend and the calibration hold only for the classes that they were fitted on. If the held-out rows bring
/// another, both are validated anew.
Model fitOnEverything(const Training& training, const Work& work)
{
    const TrainingOptions& options = training.plan.options;
    const Corpus corpus(*training.prepared->dataset, work.quiet());
    if (corpus.dataset.labelNames() == training.model.classes)
        return training.model.refitted(corpus, options.settings, work);
    const Documents none;
    ModelSelection again({{training.model.recipe}}, corpus, none, training.plan.folds, options, work.quiet());
    again.run(work);
    const std::optional<Selection> found = again.result();
    if (!found)
        throw TooLarge(again.refusals().value(0));
    return found->model;
}

Scores scoresOf(const Training& training)
{
    const Dataset& fitting = training.holdout().fitting;
    return scorePredictions(training.holdout().truth, training.predictions, training.classes, fitting.isMultiLabel,
                            fitting.labelNames());
}

void takePredictions(Training& training, const Selection& found)
{
    const bool isMultiLabel = training.model.isMultiLabel();
    ClassIndex classes(training.holdout().classes, isMultiLabel);
    training.predictions = Answers{found.classes, isMultiLabel, found.predictions}.among(classes);
    training.validated.predictions = Answers{found.classes, isMultiLabel, found.validated.predictions}.among(classes);
    training.classes = classes.classes();
    training.scores = scoresOf(training);
}

/// The scored model's rules are as confident as the fitting part warrants.
void scoreTextRules(Training& training, const TextRules& rules, const Documents& scoring)
{
    training.scoredModel.setTextRules(rules, training.holdout().fitting);
    Answers answers{training.classes, training.model.isMultiLabel(), training.predictions};
    Opinions opinions{.isMultiLabel = answers.isMultiLabel};
    for (int document = 0; document < answers.size(); ++document) {
        opinions.truth.append(training.classes[training.holdout().truth[document]]);
        opinions.answers.append(answers.labelOf(document));
    }
    const Claims claims = rules.claims(scoring, answers.isMultiLabel);
    training.ruleEffects = effectsOf(rules, claims, opinions);
    answers.overrule(rules, claims, training.scoredModel.ruleConfidences);
    training.classes = answers.classes;
    training.predictions = answers.predictions;
    training.withoutTextRules = std::exchange(training.scores, scoresOf(training));
}

QStringList warningsOn(const Training& training)
{
    QStringList warnings;
    const Recipe& trained = training.model.recipe;
    if (trained.id == training.plan.pick().id && trained.parts().size() < training.plan.pick().parts().size())
        warnings.append(Tr::tr("The blend has only the parts that were finished: %1.").arg(trained.definition()));
    if (!training.model.converged)
        warnings.append(notConvergedWarning(trained));
    std::vector<int> seen;
    for (int rule = 0; rule < training.model.textRules.size(); ++rule) {
        if (training.model.textRules.set().rules[rule].sawLabels())
            seen.push_back(rule + 1);
    }
    if (!seen.empty()) {
        warnings.append(Tr::tr("Text rules that were written after seeing the held-out rows, and so flatter the "
                               "score: %1. An audit scores them fairly.")
                            .arg(someLines(seen)));
    }
    return warnings;
}

} // namespace

QStringList Training::describeTextRules() const
{
    if (!withoutTextRules)
        return {};
    QStringList lines{
        Tr::tr("The scores include the text rules. Without them, accuracy is %1 and macro F1 is %2.")
            .arg(shownFixed(withoutTextRules->accuracy(), 3), shownFixed(withoutTextRules->macroF1(), 3))};
    for (int rule = 0; rule < std::ssize(ruleEffects); ++rule) {
        lines.append(Tr::tr("“%1”, on the held-out rows. %2")
                         .arg(excerpt(toText(model.textRules.set().rules[rule]), 100), ruleEffects[rule].describe()));
    }
    return lines;
}

Training train(const std::shared_ptr<const Preparation>& prepared, const TrainingPlan& plan, const Work& work,
               double secondsSpent)
{
    // Blending and saving cannot be stopped, and take about this share of the time.
    constexpr double reserve = 0.15;
    const Holdout& holdout = prepared->holdout;
    const Corpus& corpus = prepared->corpus;
    const TrainingOptions& options = plan.options;
    const std::optional<double> budget = options.timeBudget;
    const Deadline deadline(work, budget ? std::optional(*budget * (1 - reserve) - secondsSpent) : std::nullopt);
    const bool refits = holdout.kind == Holdout::Kind::Part;
    const double searchShare = refits ? 0.75 : 1.0;

    requireWordsFor(plan.recipes(), corpus);
    std::vector<Candidate> candidates = plan.candidates;
    candidates.front().recipe = tuneRecipes(corpus, {plan.pick()}, options.settings, work.quiet()).front();
    const TextRules textRules = TextRules::of(*prepared->dataset);
    const Documents scoring = holdout.scoring.documents(corpus.dataset.scheme.inputColumns + textRules.columns());
    const Documents none;
    ModelSelection selection(candidates, corpus, holdout.kind == Holdout::Kind::EveryFold ? none : scoring, plan.folds,
                             options, work.quiet());
    selection.start(work.step(0.0, 0.05));
    QStringList shortages;
    const bool searched = finishes([&] { selection.run(deadline.work().step(0.05, searchShare)); }, shortages);
    shortages += selection.refusals();
    shortages.removeDuplicates();
    std::optional<Selection> found = selection.result();
    if (!found) {
        work.checkpoint();
        if (!shortages.isEmpty())
            throw Error(shortages.front());
        throw Error(Tr::tr("The time budget ran out before %1 was trained. Allow more time.").arg(plan.pick().id));
    }

    Training training{.prepared = prepared,
                      .plan = plan,
                      .model = found->model,
                      .scoredModel = found->model,
                      .documents = holdout.fitting.size(),
                      .validated = found->validated,
                      .folds = selection.folds(),
                      .attempts = std::move(found->attempts),
                      .warnings = plan.warnings + shortages};
    takePredictions(training, *found);
    if (textRules.size() > 0)
        scoreTextRules(training, textRules, scoring);
    training.report = reportOn(training.scores, corpus.classSizes, holdout.kind,
                               designEffectOf(copiesAmong(holdout.scoring.texts), training.predictions, holdout.truth));
    const auto refit = [&] {
        training.model =
            fitOnEverything(training, deadline.work().step(searchShare, 1.0, Tr::tr("Fitting on all documents")));
        training.documents = prepared->dataset->size();
    };
    if (!searched)
        training.warnings.append(Tr::tr("The search was cut short, and this is the best model up to then."));
    if (refits && !finishes(refit, training.warnings))
        training.warnings.append(Tr::tr("There was no time or memory to add the held-out documents to it."));
    training.model.setTextRules(textRules, *prepared->dataset);
    training.warnings += warningsOn(training);
    return training;
}

Training train(Dataset dataset, const TrainingOptions& options, const Work& work)
{
    const Stopwatch stopwatch;
    const auto prepared = prepare(std::make_shared<const Dataset>(std::move(dataset)), options, work.step(0.0, 0.1));
    const TrainingPlan plan = planTraining(*prepared, options, work.step(0.1, 0.15));
    return train(prepared, plan, work.step(0.15, 1.0), stopwatch.seconds());
}

} // namespace rulewright
