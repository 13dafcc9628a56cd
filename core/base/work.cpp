#include "core/base/work.h"

#include <cmath>
#include <condition_variable>

namespace rulewright {

Work::Work(std::stop_token stop, Listener listener)
    : m_stop(std::move(stop))
    , m_listener(std::move(listener))
{
}

void Work::report(double done) const
{
    checkpoint();
    if (m_listener)
        m_listener(std::lerp(m_from, m_to, done), m_name);
}

bool Work::waitFor(double seconds) const
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, m_stop, std::chrono::duration<double>(seconds), [] { return false; });
    return !m_stop.stop_requested();
}

Work Work::step(double from, double to, const QString& name) const
{
    Work part = *this;
    part.m_from = std::lerp(m_from, m_to, from);
    part.m_to = std::lerp(m_from, m_to, to);
    if (!name.isEmpty())
        part.m_name = name;
    part.report(0.0);
    return part;
}

} // namespace rulewright
