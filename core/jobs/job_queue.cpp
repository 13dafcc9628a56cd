#include "core/jobs/job_queue.h"

#include <algorithm>

namespace rulewright {

void JobQueue::cancelAll()
{
    for (const Entry& entry : m_entries)
        entry.job->cancel();
}

void JobQueue::abandon(Ticket ticket)
{
    if (const auto entry = std::ranges::find(m_entries, ticket, &Entry::ticket); entry != m_entries.end()) {
        entry->receiver.clear();
        entry->job->cancel();
    }
}

JobQueue::Ticket JobQueue::enqueue(Entry entry)
{
    entry.ticket = ++m_lastTicket;
    connect(entry.job.get(), &QThread::finished, this, &JobQueue::finishCurrent);
    m_entries.push_back(std::move(entry));
    if (m_entries.size() == 1) {
        m_entries.front().job->start();
        emit currentChanged();
    }
    return m_lastTicket;
}

void JobQueue::finishCurrent()
{
    const Entry ended = std::move(m_entries.front());
    m_entries.pop_front();
    if (!m_entries.empty())
        m_entries.front().job->start();

    if (!ended.receiver.isNull()) {
        if (ended.job->outcome() == Job::Outcome::Finished)
            ended.deliver();
        else if (ended.onNoResult)
            ended.onNoResult(ended.job->failure());
        else if (ended.job->outcome() == Job::Outcome::Failed)
            emit failed(ended.job->title(), ended.job->failure());
    }
    emit currentChanged();
}

} // namespace rulewright
