#include "core/advise/contest.h"

#include "core/learn/evaluation.h"
#include "core/learn/fitting.h"

#include <QLocale>

#include <algorithm>

namespace rulewright {
namespace {

/// About the standard error of a score on this many documents.
double noiseOf(int documents)
{
    return 0.5 / std::sqrt(std::max(documents, 1));
}

QString verdictOn(const std::vector<Attempt>& attempts, const TrainingPlan& plan)
{
    const Attempt& winner = attempts.front();
    if (attempts.size() == 1 || plan.wishes.effort == Effort::Quick) {
        return winner.candidate.role == Role::Pick ? Tr::tr("Nothing was tried against it.")
                                                   : Tr::tr("There was no time for %1.").arg(plan.pick->id);
    }
    const Attempt& rival = attempts[1];
    if (rival.documents == 0)
        return Tr::tr("Nothing else was validated.");
    const Objective objective = plan.wishes.objective;
    const auto shown = [&](const Attempt& attempt) { return shownFixed(attempt.score(objective), 3); };
    const QString sentence = winner.score(objective) >= rival.score(objective)
        ? Tr::tr("It had the best %1 on %2 validation documents: %3, against %4 for %5.")
        : Tr::tr("Its %1 on %2 validation documents was %3. That is within chance of %4 for %5, and it is the steadier "
                 "choice.");
    return sentence.arg(objectiveName(objective), QLocale().toString(winner.documents), shown(winner), shown(rival),
                        rival.candidate.method->id);
}

} // namespace

Contest::Contest(const TrainingPlan& plan, const Holdout& holdout, const Corpus& corpus, Settings settings,
                 const Work& work)
    : m_plan(plan)
    , m_holdout(holdout)
    , m_corpus(corpus)
    , m_settings(std::move(settings))
    , m_folds{dealIntoFolds(corpus.dataset, TrainingPlan::allFolds, Random(m_settings.seed, 3), work), plan.folds}
{
    for (int document = 0; document < corpus.dataset.size(); ++document) {
        int& fold = m_folds.ofDocument[document];
        fold = std::min(fold, m_folds.count);
        if (fold < m_folds.count)
            m_validated.push_back(document);
    }
}

void Contest::run(const Methods& methods, const Work& work)
{
    Methods parts = partsOf(methods);
    std::erase_if(parts, [this](const Method* part) { return m_parts.contains(part); });
    const auto others =
        std::stable_partition(parts.begin(), parts.end(), [](const Method* part) { return isBlendable(*part); });
    const Methods runners(others, parts.end());
    parts.erase(others, parts.end());

    const double share = runners.empty() ? 1.0 : parts.empty() ? 0.0 : 0.3;
    crossFit(parts, work.step(0.0, share));
    if (!runners.empty())
        race(runners, work.step(share, 1.0));
}

void Contest::crossFit(const Methods& parts, const Work& work)
{
    const Fitting fitting{parts, m_corpus, m_holdout.scoring.texts, m_settings, m_folds.count, Tr::tr("Validating")};
    const auto fit = [this](const Task& task, const TaskInput& input, const Work& step) {
        CrossFit cross = task.learner->crossFit(input.training, m_folds, step);
        const std::shared_ptr<const Classifier> classifier = std::move(cross.fit.classifier);
        for (const Method* method : task.methods) {
            FittedPart fitted{{method, input.vectoriser, classifier},
                              cross.outOfFold.select(m_validated),
                              classifier->margins(input.heldOut, step.quiet()),
                              cross.fit.converged};
            const std::scoped_lock lock(m_mutex);
            m_parts.emplace(method, std::move(fitted));
        }
    };
    fitting.run(work, fit, [this](const Task& task, const QString& reason) {
        const std::scoped_lock lock(m_mutex);
        m_refused.insert(task.methods.front()->id, reason);
    });
}

/// Each fold is a lap, after which those that are two standard errors behind the leader drop out.
void Contest::race(Methods runners, const Work& work)
{
    const Objective objective = m_plan.wishes.objective;
    const auto scoreOf = [&](const Method* method) {
        const std::optional<Validated> validated = validationOf(*method);
        return validated ? attemptOf({method}, *validated).score(objective) : 0.0;
    };
    const double share = 1.0 / (m_folds.count + 1);
    for (int fold = 0; fold < m_folds.count && !runners.empty(); ++fold) {
        runLap(runners, fold, work.step(fold * share, (fold + 1) * share));
        double lead = 0.0;
        for (const Method* method : m_plan.methods())
            lead = std::max(lead, scoreOf(method));
        std::erase_if(runners, [&](const Method* runner) {
            return runner != m_plan.pick
                && scoreOf(runner) < lead - 2 * noiseOf(static_cast<int>(m_laps[runner].documents.size()));
        });
    }
    if (runners.empty())
        return;
    const Method& leader = **std::ranges::max_element(runners, {}, scoreOf);
    ContestResult result{Model::fit(leader, m_corpus, m_settings, work.step(1 - share, 1.0, Tr::tr("Fitting")))};
    result.predictions = result.model.predict(m_holdout.scoring.texts, work.quiet());
    result.validated = m_laps[&leader];
    m_raceWinner = std::move(result);
}

void Contest::runLap(const Methods& runners, int fold, const Work& work)
{
    const Split split = splitOffFold(m_folds.ofDocument, fold);
    const Dataset kept = m_corpus.dataset.select(split.kept);
    if (split.heldOut.empty())
        return;
    // Every class keeps a document outside each fold, so labels keep their numbers.
    const Holdout lap{{}, m_corpus.dataset.select(split.heldOut), kept.classes, truthOf(split.heldOut)};
    for (const MethodResult& result : evaluateMethods(lap, Corpus(kept, work.quiet()), runners, m_settings, work)) {
        if (!result.failure.isEmpty())
            continue; // Without a score it cannot lead.
        Validated& laps = m_laps[result.method];
        laps.documents.insert(laps.documents.end(), split.heldOut.begin(), split.heldOut.end());
        laps.predictions.insert(laps.predictions.end(), result.predictions.begin(), result.predictions.end());
    }
}

std::optional<ContestResult> Contest::result() const
{
    const Objective objective = m_plan.wishes.objective;
    const bool quick = m_plan.wishes.effort == Effort::Quick;
    std::vector<Attempt> attempts;
    Methods ready{&fittedBlend()}; // Those whose model is at hand.
    std::optional<ContestResult> blend;
    if (!quick && m_parts.size() > 1) {
        blend = blendedResult(fittedBlend(), true);
        attempts.push_back(attemptOf({&fittedBlend(), Role::Blend}, blend->validated));
    }
    for (const Candidate& candidate : m_plan.candidates) {
        const Method* method = candidate.method;
        const std::optional<Validated> validated = validationOf(*method);
        attempts.push_back(validated ? attemptOf(candidate, *validated) : Attempt{candidate});
        if (isBlendable(*method) ? validated.has_value() : m_raceWinner && m_raceWinner->model.method == method)
            ready.push_back(method);
    }
    std::ranges::stable_sort(attempts, std::greater(), [&](const Attempt& attempt) {
        return std::pair(attempt.documents, attempt.documents > 0 ? attempt.score(objective) : 0.0);
    });

    // Of many similar scores the highest is mostly luck, so it takes a clear lead to beat the fitted blend.
    const auto merit = [&](const Attempt& attempt) {
        const Method* method = attempt.candidate.method;
        const bool isReady = std::ranges::count(ready, method) > 0;
        const bool isFavourite = method == (quick ? m_plan.pick : &fittedBlend());
        const double headStart = quick || m_plan.pick == method ? 1.0 : noiseOf(attempt.documents);
        return std::pair(isReady, std::fmax(attempt.score(objective), 0.0) + (isFavourite ? headStart : 0.0));
    };
    const auto winner = std::ranges::max_element(attempts, {}, merit);
    if (!merit(*winner).first)
        return std::nullopt;
    std::rotate(attempts.begin(), winner, winner + 1);

    const Method& method = *attempts.front().candidate.method;
    ContestResult result = &method == &fittedBlend() ? std::move(*blend)
        : isBlendable(method)                        ? blendedResult(method, !quick)
                                                     : *m_raceWinner;
    result.model.calibration = Calibration::fit(result.validated.predictions, truthOf(result.validated.documents));
    result.model.calibration.apply(result.predictions);
    result.model.calibration.apply(result.validated.predictions);
    result.verdict = verdictOn(attempts, m_plan);
    result.attempts = std::move(attempts);
    return result;
}

std::vector<int> Contest::truthOf(const std::vector<int>& documents) const
{
    std::vector<int> truth(documents.size());
    std::ranges::transform(documents, truth.begin(),
                           [this](int document) { return m_corpus.dataset.labels[document]; });
    return truth;
}

Attempt Contest::attemptOf(Candidate candidate, const Validated& validated) const
{
    if (validated.documents.empty())
        return {candidate};
    const Scores scores = scorePredictions(truthOf(validated.documents), validated.predictions,
                                           static_cast<int>(m_corpus.classSizes.size()));
    return {candidate, scores.documents, scores.macroF1(), scores.accuracy()};
}

std::optional<Validated> Contest::validationOf(const Method& method) const
{
    if (const auto laps = m_laps.find(&method); laps != m_laps.end())
        return laps->second;
    const Methods parts = partsOf({&method});
    if (!std::ranges::all_of(parts, [this](const Method* part) { return m_parts.contains(part); }))
        return std::nullopt;
    const std::vector<Margins> margins = marginsOf(parts, &FittedPart::validated);
    return Validated{m_validated, method.learner ? predictionsOf(margins.front()) : blenderOf(method).decide(margins)};
}

std::vector<Margins> Contest::marginsOf(const Methods& parts, Margins FittedPart::*which) const
{
    std::vector<Margins> margins;
    for (const Method* part : parts)
        margins.push_back(m_parts.at(part).*which);
    return margins;
}

/// Tuning keeps a method's own shares, and fits only the scale, the biases and the offsets.
ContestResult Contest::blendedResult(const Method& method, bool tuned) const
{
    Methods parts = partsOf(&method == &fittedBlend() ? m_plan.methods() : Methods{&method});
    std::erase_if(parts, [this](const Method* part) { return !m_parts.contains(part); });
    Model model = Model::blank(method, m_corpus.dataset);
    model.parts.clear();
    for (const Method* part : parts) {
        model.parts.push_back(m_parts.at(part).part);
        model.converged = model.converged && m_parts.at(part).converged;
    }

    const std::vector<Margins> validated = marginsOf(parts, &FittedPart::validated);
    const auto tune = [&](std::span<const Margins> margins) {
        return Blender::fit(margins, truthOf(m_validated), m_corpus.classSizes, m_plan.wishes.objective, {});
    };
    if (&method == &fittedBlend()) {
        model.blender = tune(validated);
    } else if (tuned) {
        std::vector<float> shares = model.blender ? model.blender->weights : std::vector{1.0F};
        Margins sum;
        for (std::size_t part = 0; part < parts.size(); ++part)
            sum.add(validated[part], shares[part]);
        model.blender = tune({&sum, 1});
        for (float& share : shares)
            share *= model.blender->weights.front();
        model.blender->weights = shares;
    }
    const auto decide = [&](const std::vector<Margins>& margins) {
        return model.blender ? model.blender->decide(margins) : predictionsOf(margins.front());
    };
    return {model, decide(marginsOf(parts, &FittedPart::heldOut)), {m_validated, decide(validated)}};
}

} // namespace rulewright
