#include "core/learn/evaluation.h"

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/learn/training_set.h"

#include <algorithm>
#include <map>

namespace rulewright {
namespace {

/// The wanted methods that one learner serves.
struct Task {
    const Learner* learner = nullptr;
    std::vector<double> variants;
    std::vector<int> methods;
};

std::vector<Task> groupByLearner(const Methods& methods, const std::vector<int>& places)
{
    std::vector<Task> tasks;
    for (const int index : places) {
        const Method& method = *methods[index];
        auto task = std::ranges::find(tasks, method.learner.get(), &Task::learner);
        if (task == tasks.end())
            task = tasks.insert(task, {.learner = method.learner.get()});
        if (std::ranges::count(task->variants, method.variant) == 0)
            task->variants.push_back(method.variant);
        task->methods.push_back(index);
    }
    std::ranges::stable_sort(tasks, std::greater(), [](const Task& task) { return task.learner->cost; });
    return tasks;
}

/// Adds the progress of tasks that run side by side, each by its cost.
class SharedProgress {
public:
    SharedProgress(const std::vector<Task>& tasks, Work work)
        : m_work(std::move(work))
        , m_done(tasks.size())
    {
        for (const Task& task : tasks)
            m_totalCost += task.learner->cost;
    }

    [[nodiscard]] Work of(int task, int cost)
    {
        return m_work.reportingTo([this, task, cost](double done, const QString&) {
            const std::scoped_lock lock(m_mutex);
            m_done[task] = std::max(m_done[task], done * cost);
            m_work.report(std::reduce(m_done.begin(), m_done.end()) / m_totalCost);
        });
    }

private:
    const Work m_work;
    std::mutex m_mutex;
    std::vector<double> m_done;
    double m_totalCost = 0.0;
};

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
        forEachInput(m_parts, work, [&](const Representation& input, const std::vector<int>& places, const Work& step) {
            const double share = input.readingShare();
            Vectorised fitting = input.fit(corpus, settings, step.step(0.0, 0.8 * share));
            const SparseMatrix scoring =
                fitting.vectoriser->transform(m_holdout.scoring.texts, step.step(0.8 * share, share));
            const TrainingSet training(std::exchange(fitting.documents, SparseMatrix()), corpus.dataset.labels,
                                       settings);
            const std::vector<Task> tasks = groupByLearner(m_parts, places);
            SharedProgress progress(tasks, step.step(share, 1.0, Tr::tr("Fitting and scoring")));
            parallelFor(static_cast<int>(tasks.size()), step.quiet(), [&](int index) {
                runTask(tasks[index], training, scoring, progress.of(index, tasks[index].learner->cost));
            });
        });
    }

private:
    struct Fitted {
        Predictions predictions;
        Margins margins;
        double seconds = 0.0;
        bool converged = true;
    };

    void runTask(const Task& task, const TrainingSet& training, const SparseMatrix& scoring, const Work& work)
    {
        const Stopwatch stopwatch;
        const Fit fit = task.learner->fit(training, task.variants, work.step(0.0, 0.8));
        const std::vector<Predictions> predictions = fit.classifier->predict(scoring, work.step(0.8, 1.0));
        const double secondsEach = stopwatch.seconds() / static_cast<double>(task.methods.size());
        for (const int place : task.methods) {
            const Method* part = m_parts[place];
            const auto variant = std::ranges::find(task.variants, part->variant) - task.variants.begin();
            const auto blendsIt = [&](const Method* method) { return method != part && uses(*method, part); };
            Margins margins =
                std::ranges::any_of(m_methods, blendsIt) ? fit.classifier->margins(scoring, work.quiet()) : Margins();
            const std::scoped_lock lock(m_reporting);
            m_fitted[part] = {predictions[variant], std::move(margins), secondsEach, fit.converged};
            for (std::size_t method = 0; method < m_methods.size(); ++method) {
                if (uses(*m_methods[method], part))
                    reportIfWhole(method);
            }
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
            margins.push_back(fitted->second.margins);
        }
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
    if (!validation || !hasUsableWords(validation->fitting.texts))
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
            method = std::ranges::max_element(first, last, {}, &MethodResult::macroF1)->method;
        first = last;
    }
    return tuned;
}

QString notConvergedWarning(const Method& method)
{
    return Tr::tr("The solver of %1 stopped at its iteration limit, so its score may be a little low.").arg(method.id);
}

} // namespace rulewright
