#include "core/model/fitting.h"

#include "core/base/numbers.h"
#include "core/base/parallel.h"
#include "core/base/plain_form.h"
#include "core/base/tr.h"
#include "core/learn/representation.h"

#include <algorithm>
#include <mutex>
#include <numeric>

namespace rulewright {
namespace {

std::vector<Task> groupByLearner(const Methods& methods, const std::vector<int>& places)
{
    std::vector<Task> tasks;
    for (const int place : places) {
        const Method* method = methods[place];
        auto task = std::ranges::find(tasks, method->learner.get(), &Task::learner);
        if (task == tasks.end())
            task = tasks.insert(task, {.learner = method->learner.get()});
        if (std::ranges::count(task->variants, method->variant) == 0)
            task->variants.push_back(method->variant);
        task->methods.push_back(method);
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

Footprint footprintOf(const Task& task, Workload workload)
{
    workload.variants = static_cast<int>(task.variants.size());
    return task.learner->footprint(workload);
}

/// If the largest tasks happen to run together.
double bytesSideBySide(const std::vector<Task>& tasks, const Workload& workload, int threads)
{
    std::vector<double> own;
    double eachThread = 0.0;
    for (const Task& task : tasks) {
        const Footprint footprint = footprintOf(task, workload);
        own.push_back(footprint.with(0));
        eachThread = std::max(eachThread, footprint.eachThread);
    }
    std::ranges::sort(own, std::greater());
    own.resize(threads);
    return std::reduce(own.begin(), own.end()) + threads * eachThread;
}

SparseMatrix rowsOfHeldOut(const Fitting& fitting, const Texts& plainTexts, const Representation& input,
                           const Vectoriser& vectoriser, const Work& work)
{
    if (plainTexts.size() == 0)
        return SparseMatrix();
    if (&input == &columnTfidf())
        return vectoriser.transform(cellsAsTexts(fitting.heldOut, fitting.corpus.dataset.scheme.inputColumns), work);
    return vectoriser.transform(plainTexts, work);
}

std::optional<LabelSets> labelSetsOf(const Dataset& dataset)
{
    return dataset.isMultiLabel ? std::optional(dataset.labelSets()) : std::nullopt;
}

QString tooLarge(const Task& task, double bytes)
{
    return Tr::tr("%1 needs about %2 of memory for this dataset. Raise the memory budget, or use fewer documents.")
        .arg(task.methods.front()->id, shownBytes(bytes));
}

} // namespace

void forEachInput(const Methods& parts, const Work& work,
                  const std::function<void(const Representation&, const std::vector<int>&, const Work&)>& visit)
{
    const auto slowness = [](const Representation* input) { return input->ownEncoder.isEmpty() ? 1.0 : 20.0; };
    std::vector<const Representation*> inputs;
    double total = 0.0;
    for (const Method* part : parts) {
        if (std::ranges::count(inputs, part->input) == 0)
            total += slowness(inputs.emplace_back(part->input));
    }
    // The cache serves a shallow pass from a deep one.
    std::ranges::stable_sort(
        inputs, {}, [&](const Representation* input) { return std::pair(slowness(input), -input->pass.depth); });
    double done = 0.0;
    for (const Representation* input : inputs) {
        std::vector<int> places;
        for (int place = 0; place < std::ssize(parts); ++place) {
            if (parts[place]->input == input)
                places.push_back(place);
        }
        visit(*input, places, work.step(done / total, (done + slowness(input)) / total));
        done += slowness(input);
    }
}

void Fitting::run(const Work& work, const std::function<void(const Task&, const TaskInput&, const Work&)>& fit,
                  const std::function<void(const Task&, const QString&)>& refuse) const
{
    const double held = bytesToHold(corpus.dataset);
    const double room = static_cast<double>(settings.memoryBudget) - held;
    const Texts plainHeldOut = plainForms(heldOut.texts, work);
    forEachInput(parts, work, [&](const Representation& input, const std::vector<int>& places, const Work& reading) {
        std::vector<Task> tasks = groupByLearner(parts, places);
        const auto keepWhatFits = [&](const std::function<double(const Task&)>& bytesOf) {
            std::erase_if(tasks, [&](const Task& task) {
                if (bytesOf(task) <= std::max(room, leastRoom))
                    return false;
                if (!refuse)
                    throw TooLarge(tooLarge(task, held + bytesOf(task)));
                refuse(task, tooLarge(task, held + bytesOf(task)));
                return true;
            });
        };
        Workload workload = input.foresee(corpus.dataset, settings);
        keepWhatFits([&](const Task&) { return workload.bytesToRead(); });
        if (tasks.empty())
            return;

        const double share = input.readingShare();
        Vectorised rows = input.fit(corpus, settings, reading.step(0.0, 0.8 * share));
        const SparseMatrix others =
            rowsOfHeldOut(*this, plainHeldOut, input, *rows.vectoriser, reading.step(0.8 * share, share));
        workload.words = rows.documents.columnCount();
        workload.cells = static_cast<double>(rows.documents.cellCount() + others.cellCount());
        workload.folds = folds;
        const double rowBytes = workload.bytesToRead() - workload.bytesOfRows();
        keepWhatFits([&](const Task& task) { return rowBytes + footprintOf(task, workload).with(1); });

        int threads = threadCount();
        while (threads > 1 && rowBytes + bytesSideBySide(tasks, workload, threads) > std::max(room, leastRoom))
            --threads;
        // The allocator keeps some of what is freed.
        const double spare = 0.85 * (room - rowBytes - bytesSideBySide(tasks, workload, threads));
        const bool wantsHints = std::ranges::any_of(tasks, &Learner::usesHints, &Task::learner);
        const TrainingSet training(
            std::exchange(rows.documents, SparseMatrix()), corpus.dataset.labels, settings.seed,
            std::max(static_cast<std::int64_t>(spare), settings.memoryBudget / 16),
            wantsHints ? Hints::of(corpus.dataset, *rows.vectoriser, settings.seed, reading.quiet()) : Hints(),
            labelSetsOf(corpus.dataset));

        const ThreadLimit limit(threads);
        SharedProgress progress(tasks, reading.step(share, 1.0, step));
        parallelFor(static_cast<int>(tasks.size()), reading.quiet(), [&](int index) {
            const Task& task = tasks[index];
            try {
                fit(task, {rows.vectoriser, training, others}, progress.of(index, task.learner->cost));
            } catch (const std::bad_alloc&) {
                if (!refuse)
                    throw;
                refuse(task, Tr::tr("%1 ran out of memory.").arg(task.methods.front()->id));
            }
        });
    });
}

void requireWordsFor(const Recipes& recipes, const Corpus& corpus)
{
    const auto readsWords = [](const Method* part) { return part->input == &thesisTfidf(); };
    if (!corpus.hasWords() && std::ranges::all_of(partsOf(recipes), readsWords))
        throw corpus.dataset.error(noUsableWordsMessage());
}

QString needsOneLabel(const Recipe& recipe)
{
    return Tr::tr("%1 cannot learn several labels on a document. The blends can, and so can their parts, such as "
                  "pairs-svm.")
        .arg(recipe.id);
}

double bytesToHold(const Dataset& dataset)
{
    constexpr double program = 50e6;
    return program + 5.5 * static_cast<double>(dataset.texts.byteCount()) + 100.0 * dataset.size()
        + dataset.origin->table.bytes() + static_cast<double>(dataset.unlabelled->texts.byteCount());
}

} // namespace rulewright
