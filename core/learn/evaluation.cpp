#include "core/learn/evaluation.h"

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/learn/training_set.h"

#include <algorithm>

namespace rulewright {
namespace {

/// The wanted methods that one learner serves.
struct Task {
    const Learner* learner = nullptr;
    std::vector<double> variants;
    std::vector<std::size_t> methods;
};

std::vector<Task> groupByLearner(const Methods& methods)
{
    std::vector<Task> tasks;
    for (std::size_t index = 0; index < methods.size(); ++index) {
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

} // namespace

std::vector<MethodResult> evaluateMethods(const Holdout& holdout, const Corpus& corpus, const Methods& methods,
                                          const Settings& settings, const Work& work,
                                          const std::function<void(const MethodResult&)>& onResult)
{
    const SparseMatrix scoring = corpus.tfidf.transform(holdout.scoring.texts, work.quiet());
    const TrainingSet training(corpus.weights, corpus.labels, settings);
    const std::vector<Task> tasks = groupByLearner(methods);
    SharedProgress progress(tasks, work.step(0.0, 1.0, Tr::tr("Fitting and scoring")));

    std::vector<MethodResult> results(methods.size());
    std::mutex reporting;
    parallelFor(static_cast<int>(tasks.size()), work.quiet(), [&](int index) {
        const Task& task = tasks[index];
        const Work taskWork = progress.of(index, task.learner->cost);
        const Stopwatch stopwatch;
        const Fit fit = task.learner->fit(training, task.variants, taskWork.step(0.0, 0.8));
        const std::vector<Predictions> predictions = fit.classifier->predict(scoring, taskWork.step(0.8, 1.0));
        const double secondsEach = stopwatch.seconds() / static_cast<double>(task.methods.size());

        const std::scoped_lock lock(reporting);
        for (const std::size_t method : task.methods) {
            const auto variant = std::ranges::find(task.variants, methods[method]->variant) - task.variants.begin();
            const Scores scores =
                scorePredictions(holdout.truth, predictions[variant], static_cast<int>(holdout.classes.size()));
            results[method] = {methods[method], scores.macroF1(), scores.accuracy(), secondsEach, fit.converged};
            if (onResult)
                onResult(results[method]);
        }
    });
    return results;
}

QString notConvergedWarning(const Method& method)
{
    return Tr::tr("The solver of %1 stopped at its iteration limit, so its score may be a little low.").arg(method.id);
}

} // namespace rulewright
