#include "core/base/deadline.h"

#include <condition_variable>

namespace rulewright {

Deadline::Deadline(const Work& work, std::optional<double> seconds)
    : m_work(work.stoppedBy(m_stop.get_token()))
    , m_relay(work.stopToken(), [this] { m_stop.request_stop(); })
{
    if (!seconds)
        return;
    if (*seconds <= 0.0)
        m_stop.request_stop();
    m_clock = std::jthread([this, span = std::chrono::duration<double>(*seconds)](const std::stop_token& ended) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, ended, span, [] { return false; });
        m_stop.request_stop();
    });
}

} // namespace rulewright
