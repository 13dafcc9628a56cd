#include "core/base/parallel.h"

#include "core/base/control_groups.h"

#include <omp.h>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace rulewright {
namespace {

thread_local bool hasChosenThreadCount = false;

// LLVM 14's OpenMP runtime crashes in its task queues under Rulewright's jobs, so there an inner loop gets no helpers.
#ifdef KMP_VERSION_MAJOR
constexpr bool sharesInnerLoops = false;
#else
constexpr bool sharesInnerLoops = true;
#endif

} // namespace

WorkItems::WorkItems(int count, const Work& work)
    : m_count(count)
    , m_work(work)
{
}

std::optional<int> WorkItems::next()
{
    constexpr int reportsPerLoop = 200;
    m_work.checkpoint();
    const int item = m_next++;
    if (item >= m_count)
        return std::nullopt;
    if (item % (m_count / reportsPerLoop + 1) == 0)
        m_work.report(static_cast<double>(item) / m_count);
    return item;
}

void withWorkers(int itemCount, const Work& work, const std::function<void(WorkItems&)>& worker)
{
    WorkItems items(itemCount, work);
    std::exception_ptr failure;
    std::once_flag failed;
    // An exception must not leave an OpenMP region.
    const auto guardedWorker = [&] {
        try {
            worker(items);
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            items.abandon();
        }
    };

    if (omp_get_level() == 0) {
#pragma omp parallel num_threads(threadCount())
        guardedWorker();
    } else {
        const int workers = sharesInnerLoops ? std::min(itemCount, omp_get_num_threads()) : 1;
        for (int helper = 1; helper < workers; ++helper) {
#pragma omp task shared(guardedWorker)
            guardedWorker();
        }
        guardedWorker();
#pragma omp taskwait
    }
    if (failure)
        std::rethrow_exception(failure);
}

void parallelFor(int itemCount, const Work& work, const std::function<void(int)>& body)
{
    withWorkers(itemCount, work, [&](WorkItems& items) {
        while (const auto item = items.next())
            body(*item);
    });
}

void parallelRanges(int itemCount, const Work& work, const std::function<void(int, int)>& body)
{
    constexpr int length = 256;
    parallelFor((itemCount + length - 1) / length, work,
                [&](int range) { body(range * length, std::min(itemCount, (range + 1) * length)); });
}

void setThreadCount(int threads)
{
    omp_set_num_threads(threads);
    hasChosenThreadCount = true;
}

int threadCount()
{
    // OpenMP knows which processors it may use, but not how much of their time.
    static const double quota =
        qEnvironmentVariableIsSet("OMP_NUM_THREADS") ? INFINITY : std::ceil(GroupLimits::own().processors);
    return static_cast<int>(std::min<double>(omp_get_max_threads(), hasChosenThreadCount ? INFINITY : quota));
}

} // namespace rulewright
