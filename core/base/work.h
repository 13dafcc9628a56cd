#pragma once

#include "core/base/error.h"

#include <functional>
#include <stop_token>

namespace rulewright {

/// What every long algorithm receives: a way to be stopped and a way to say how far it is.
class Work {
public:
    /// Receives a share from 0 to 1, possibly from several threads at once.
    using Listener = std::function<void(double done, const QString& step)>;

    Work() = default;
    explicit Work(std::stop_token stop, Listener listener = {});

    /// Throws Cancelled once a stop was requested. Cheap enough for inner loops.
    void checkpoint() const
    {
        if (m_stop.stop_requested())
            throw Cancelled();
    }

    void report(double done) const;
    /// Returns false at once if a stop is requested.
    [[nodiscard]] bool waitFor(double seconds) const;

    /// The step that fills this work's progress between two shares. Without a name it keeps this work's.
    [[nodiscard]] Work step(double from, double to, const QString& name = {}) const;

    /// These stop with this work, but their progress goes elsewhere or nowhere.
    [[nodiscard]] Work reportingTo(Listener listener) const { return Work(m_stop, std::move(listener)); }
    [[nodiscard]] Work quiet() const { return Work(m_stop); }

    [[nodiscard]] const std::stop_token& stopToken() const { return m_stop; }
    /// The same progress, but another token stops it.
    [[nodiscard]] Work stoppedBy(std::stop_token stop) const
    {
        Work work = *this;
        work.m_stop = std::move(stop);
        return work;
    }

private:
    std::stop_token m_stop;
    Listener m_listener;
    QString m_name;
    double m_from = 0.0;
    double m_to = 1.0;
};

} // namespace rulewright
