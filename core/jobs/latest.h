#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace rulewright {

/// Carries a job's newest value to a thread that polls. Values that nobody took in time are dropped.
template <typename Value>
class Latest {
public:
    void put(Value value)
    {
        const std::scoped_lock lock(m_mutex);
        m_value = std::move(value);
    }

    [[nodiscard]] std::optional<Value> take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_value, std::nullopt);
    }

private:
    std::mutex m_mutex;
    std::optional<Value> m_value;
};

} // namespace rulewright
