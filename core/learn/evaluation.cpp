#include "core/learn/evaluation.h"

#include "core/base/deadline.h"
#include "core/base/stopwatch.h"
#include "core/learn/fitting.h"

#include <algorithm>
#include <map>

namespace rulewright {
namespace {

/// Fits each part once, and reports a method as soon as all its parts are fitted.
class Evaluation {
public:
    using Listener = std::function<void(std::size_t place, MethodResult result)>;

    Evaluation(const Holdout& holdout, const Methods& methods, Listener onResult)
        : m_holdout(holdout)
        , m_methods(methods)
        , m_parts(partsOf(methods))
        , m_onResult(std::move(onResult))
    {
    }

    void run(const Corpus& corpus, const Settings& settings, const Work& work)
    {
        const Fitting fitting{m_parts, corpus, m_holdout.scoring.texts, settings, 0, Tr::tr("Fitting and scoring")};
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
                record(part,
                       {.seconds = *limit,
                        .timedOut = true,
                        .failure = Tr::tr("%1 did not end within its time limit of %L2 s.").arg(part->id).arg(*limit)});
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
            return std::ranges::any_of(m_methods,
                                       [&](const Method* method) { return method != part && uses(*method, part); });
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
        for (std::size_t method = 0; method < m_methods.size(); ++method) {
            if (uses(*m_methods[method], part))
                reportIfWhole(method);
        }
    }

    static bool uses(const Method& method, const Method* part)
    {
        return &method == part || std::ranges::count(method.parts, part->id, &std::pair<QString, float>::first) > 0;
    }

    void reportIfWhole(std::size_t place)
    {
        const Method& method = *m_methods[place];
        MethodResult result{.method = &method, .setting = method.setting};
        std::vector<Margins> margins;
        for (const Method* part : partsOf({&method})) {
            const auto fitted = m_fitted.find(part);
            if (fitted == m_fitted.end())
                return;
            result.seconds += fitted->second.seconds;
            result.converged = result.converged && fitted->second.converged;
            result.timedOut = result.timedOut || fitted->second.timedOut;
            result.failure = result.failure.isEmpty() ? fitted->second.failure : result.failure;
            margins.push_back(fitted->second.margins);
        }
        if (!result.failure.isEmpty())
            return m_onResult(place, std::move(result));
        result.predictions = method.learner ? m_fitted[&method].predictions : blenderOf(method).decide(margins);
        const Scores scores =
            scorePredictions(m_holdout.truth, result.predictions, static_cast<int>(m_holdout.classes.size()));
        result.macroF1 = scores.macroF1();
        result.accuracy = scores.accuracy();
        m_onResult(place, std::move(result));
    }

    const Holdout& m_holdout;
    const Methods& m_methods;
    const Methods m_parts;
    const Listener m_onResult;
    std::mutex m_reporting;
    std::map<const Method*, Fitted> m_fitted;
};

bool wantsTuning(const Methods& methods, const Settings& settings)
{
    return settings.fullGrid
        && std::ranges::any_of(methods, [](const Method* method) { return !method->grid.empty(); });
}

} // namespace

std::vector<MethodResult> evaluateMethods(const Holdout& holdout, const Corpus& corpus, const Methods& methods,
                                          const Settings& settings, const Work& work,
                                          const std::function<void(const MethodResult&)>& onResult)
{
    const double start = wantsTuning(methods, settings) ? 0.9 : 0.0;
    const Methods tuned = tuneMethods(corpus, methods, settings, work.step(0.0, start));
    std::vector<MethodResult> results(methods.size());
    const auto report = [&](std::size_t place, MethodResult result) {
        result.method = methods[place];
        results[place] = std::move(result);
        if (onResult)
            onResult(results[place]);
    };
    Evaluation(holdout, tuned, report).run(corpus, settings, work.step(start, 1.0));
    return results;
}

Methods tuneMethods(const Corpus& corpus, const Methods& methods, const Settings& settings, const Work& work)
{
    if (!wantsTuning(methods, settings))
        return methods;
    const std::optional<Holdout> validation =
        tryToHoldOut(corpus.dataset, settings.seed, thesisScoringShare, work.quiet());
    if (!validation)
        return methods;
    Methods points;
    for (const Method* method : methods) {
        for (const Method& point : method->grid)
            points.push_back(&point);
    }
    const std::vector<MethodResult> results =
        evaluateMethods(*validation, Corpus(validation->fitting, work.quiet()), points, settings, work);
    Methods tuned = methods;
    auto first = results.begin();
    for (const Method*& method : tuned) {
        const auto last = first + std::ssize(method->grid);
        if (first != last)
            method = std::ranges::max_element(first, last, {}, &MethodResult::merit)->method;
        first = last;
    }
    return tuned;
}

QString notConvergedWarning(const Method& method)
{
    return Tr::tr("The solver of %1 stopped at its iteration limit, so its score may be a little low.").arg(method.id);
}

} // namespace rulewright
