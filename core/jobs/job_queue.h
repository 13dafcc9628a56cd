#pragma once

#include "core/jobs/job.h"

#include <QPointer>

#include <deque>
#include <optional>

namespace rulewright {

/// Runs jobs one after another, since each of them uses every core.
class JobQueue final : public QObject {
    Q_OBJECT
public:
    using Ticket = int;

    /// Runs `function(work)` in a thread, and then `onResult(result)` in this one, unless `receiver` has gone.
    /// If it fails or is cancelled, `onNoResult` gets the message, or else an empty one. The default emits failed().
    template <typename Function, typename OnResult>
    Ticket run(const QString& title, QObject* receiver, Function function, OnResult onResult,
               std::function<void(const QString&)> onNoResult = {})
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Function, const Work&>>>();
        auto job = std::make_unique<Job>(
            title, [result, function = std::move(function)](const Work& work) { result->emplace(function(work)); });
        return enqueue({std::move(job), receiver,
                        [result, onResult = std::move(onResult)] { onResult(std::move(**result)); },
                        std::move(onNoResult)});
    }

    /// Null when idle.
    [[nodiscard]] const Job* current() const { return m_entries.empty() ? nullptr : m_entries.front().job.get(); }
    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }

    void cancelAll();
    /// For a job that is superseded: it stops, and its callbacks are never called.
    void abandon(Ticket ticket);

signals:
    void currentChanged();
    void failed(const QString& title, const QString& message);

private:
    struct Entry {
        std::unique_ptr<Job> job;
        QPointer<QObject> receiver;
        std::function<void()> deliver;
        std::function<void(const QString&)> onNoResult;
        Ticket ticket = 0;
    };

    Ticket enqueue(Entry entry);
    void finishCurrent();

    std::deque<Entry> m_entries;
    Ticket m_lastTicket = 0;
};

} // namespace rulewright
