#pragma once

#include "core/base/work.h"

#include <atomic>
#include <optional>

namespace rulewright {

/// Hands the numbers from 0 up to a count to several workers, each number once.
class WorkItems {
public:
    WorkItems(int count, const Work& work);

    /// Throws Cancelled after a stop request, and reports progress on the way.
    [[nodiscard]] std::optional<int> next();
    void abandon() { m_next = m_count; }

private:
    const int m_count;
    const Work& m_work;
    std::atomic<int> m_next = 0;
};

/// Runs `worker` on each free thread, so that it can keep buffers between items. The first exception is rethrown.
/// Calls may nest: a thread that runs out of outer items joins an inner loop.
void withWorkers(int itemCount, const Work& work, const std::function<void(WorkItems&)>& worker);

void parallelFor(int itemCount, const Work& work, const std::function<void(int item)>& body);

/// For items that are too small to hand out one by one.
void parallelRanges(int itemCount, const Work& work, const std::function<void(int begin, int end)>& body);

/// Applies to the parallel loops that the calling thread starts.
void setThreadCount(int threads);
[[nodiscard]] int threadCount();

/// Sets the thread count while it lives.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads) { setThreadCount(threads); }
    ~ThreadLimit() { setThreadCount(m_before); }
    Q_DISABLE_COPY_MOVE(ThreadLimit)

private:
    const int m_before = threadCount();
};

} // namespace rulewright
