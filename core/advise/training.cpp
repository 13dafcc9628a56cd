#include "core/advise/training.h"

#include "core/base/deadline.h"
#include "core/learn/evaluation.h"
#include "core/learn/fitting.h"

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

} // namespace

Training train(const TrainingPlan& plan, const Dataset& dataset, const Holdout& holdout, const Corpus& corpus,
               const Settings& settings, const Work& work, double secondsSpent)
{
    // Blending and saving cannot be stopped, and take about this share of the time.
    constexpr double reserve = 0.15;
    const std::optional<double> budget = plan.wishes.timeBudget;
    const Deadline deadline(work, budget ? std::optional(*budget * (1 - reserve) - secondsSpent) : std::nullopt);
    const double searchShare = holdout.separateTest ? 1.0 : 0.75;

    requireWordsFor(plan.methods(), corpus);
    Contest contest(plan, holdout, corpus, settings, work.quiet());
    if (plan.candidates.front().method == &baselineMethod())
        contest.run({plan.candidates.front().method}, work.step(0.0, 0.05));
    QStringList shortages;
    const bool searched =
        finishes([&] { contest.run(plan.methods(), deadline.work().step(0.05, searchShare)); }, shortages);
    shortages += contest.refusals();
    std::optional<ContestResult> found = contest.result();
    if (!found) {
        work.checkpoint();
        if (!shortages.isEmpty())
            throw Error(shortages.front());
        throw Error(Tr::tr("The time budget ran out before %1 was trained. Allow more time.").arg(plan.pick->id));
    }

    Training training{.model = found->model,
                      .scoredModel = found->model,
                      .documents = holdout.fitting.size(),
                      .predictions = std::move(found->predictions),
                      .validated = std::move(found->validated),
                      .attempts = std::move(found->attempts),
                      .verdict = found->verdict,
                      .warnings = plan.warnings + shortages};
    training.scores = scorePredictions(holdout.truth, training.predictions, static_cast<int>(holdout.classes.size()));
    training.report = reportOn(training.scores, corpus.classSizes);
    const auto refit = [&] {
        const Work last = deadline.work().step(searchShare, 1.0, Tr::tr("Fitting on all documents"));
        training.model = training.model.refitted(Corpus(dataset, last.quiet()), settings, last);
        training.documents = dataset.size();
    };
    if (!searched)
        training.warnings.append(Tr::tr("The search was cut short, and this is the best model up to then."));
    if (!holdout.separateTest && !finishes(refit, training.warnings))
        training.warnings.append(Tr::tr("There was no time or memory to add the held-out documents to it."));
    if (!training.model.converged)
        training.warnings.append(notConvergedWarning(*training.model.method));
    return training;
}

QString roleName(Role role)
{
    const QStringList names{Tr::tr("the pick"),        Tr::tr("the baseline"),  Tr::tr("on the short list"),
                            Tr::tr("part of a blend"), Tr::tr("from the pool"), Tr::tr("blends the others")};
    return names[static_cast<int>(role)];
}

} // namespace rulewright
