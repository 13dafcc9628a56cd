#include "core/base/deadline.h"

namespace rulewright {

Deadline::Deadline(const Work& work, std::optional<double> seconds)
    : m_work(work.stoppedBy(m_stop.get_token()))
    , m_relay(work.stopToken(), [this] { m_stop.request_stop(); })
{
    if (!seconds)
        return;
    if (*seconds <= 0.0)
        m_stop.request_stop();
    m_clock = std::jthread([this, span = *seconds](const std::stop_token& ended) {
        if (Work(ended).waitFor(span))
            m_stop.request_stop();
    });
}

} // namespace rulewright
