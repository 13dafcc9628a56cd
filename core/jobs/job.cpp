#include "core/jobs/job.h"

namespace rulewright {

Job::Job(QString title, std::function<void(const Work&)> function)
    : m_title(std::move(title))
    , m_function(std::move(function))
{
}

Job::~Job()
{
    cancel();
    wait();
}

Job::Progress Job::progress() const
{
    const std::scoped_lock lock(m_progressMutex);
    return m_progress;
}

void Job::run()
{
    try {
        const Work work(m_stop.get_token(), [this](double done, const QString& step) {
            const std::scoped_lock lock(m_progressMutex);
            m_progress = {std::max(m_progress.done, done), step};
        });
        work.checkpoint();
        m_function(work);
        m_outcome = Outcome::Finished;
    } catch (const Cancelled&) {
        m_outcome = Outcome::Cancelled;
    } catch (const std::exception& exception) {
        m_failure = messageOf(exception);
        m_outcome = Outcome::Failed;
    }
}

} // namespace rulewright
