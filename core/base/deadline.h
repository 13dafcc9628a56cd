#pragma once

#include "core/base/work.h"

#include <optional>
#include <thread>

namespace rulewright {

/// Work that also stops when its time is up.
class Deadline {
public:
    /// With no `seconds`, it only stops with `work`.
    Deadline(const Work& work, std::optional<double> seconds);

    [[nodiscard]] const Work& work() const { return m_work; }

private:
    std::stop_source m_stop;
    Work m_work;
    std::stop_callback<std::function<void()>> m_relay;
    std::jthread m_clock;
};

} // namespace rulewright
