#pragma once

#include "core/base/work.h"

#include <QThread>

#include <mutex>

namespace rulewright {

/// Runs one function in its own thread, once. Its progress is polled, so it can never flood an event loop.
class Job final : public QThread {
    Q_OBJECT
public:
    enum class Outcome { Finished, Cancelled, Failed };

    struct Progress {
        double done = 0.0;
        QString step;
    };

    Job(QString title, std::function<void(const Work&)> function);
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] Progress progress() const;
    void cancel() { m_stop.request_stop(); }

    /// These hold once the thread has finished.
    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    [[nodiscard]] const QString& failure() const { return m_failure; }

private:
    void run() override;

    const QString m_title;
    const std::function<void(const Work&)> m_function;
    std::stop_source m_stop;
    mutable std::mutex m_progressMutex;
    Progress m_progress;
    Outcome m_outcome = Outcome::Cancelled;
    QString m_failure;
};

} // namespace rulewright
