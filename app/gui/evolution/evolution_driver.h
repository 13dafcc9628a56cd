#pragma once

#include "app/gui/widgets/context.h"
#include "core/evolve/narration.h"
#include "core/evolve/snapshot.h"
#include "core/evolve/validation.h"
#include "core/jobs/latest.h"

#include <QTimer>

namespace rulewright::gui {

/// Runs, pauses and steps one evolution. Only jobs touch the evolution, and they run one at a time.
class EvolutionDriver final : public QObject {
    Q_OBJECT
public:
    enum class State { Idle, Running, Paused, Ended };

    explicit EvolutionDriver(Context& context);

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isUnderway() const { return m_state == State::Running || m_state == State::Paused; }
    /// Only while there is an evolution.
    [[nodiscard]] const EvolutionTask& task() const { return m_session->task; }
    /// Nothing before the first generation.
    [[nodiscard]] const std::optional<Snapshot>& snapshot() const { return m_snapshot; }
    [[nodiscard]] const std::optional<Validation>& validation() const { return m_validation; }

    /// Drops the evolution that there was. The new one waits, paused.
    void begin(EvolutionTask task);
    /// Plays an earlier one again, as fast as it goes.
    void replay(EvolutionTask task, int generation);
    void clear();
    void resume();
    void pause() { halt(State::Paused); }
    /// Ends it where it is, and keeps the best.
    void stop() { halt(State::Ended); }
    void stepGeneration();
    void stepOperator();
    void setPace(double generationsPerSecond) { *m_pace = generationsPerSecond; }
    void validate();

    /// Runs `function(evolution, work)` in a job. The result is dropped if another evolution has begun.
    template <typename Function, typename OnResult>
    JobQueue::Ticket inspect(const QString& title, Function function, OnResult onResult)
    {
        const auto run = [session = m_session, function](const Work& work) {
            return function(session->evolution(work), work);
        };
        return m_context.jobs.run(title, m_receiver.get(), run, onResult,
                                  [this](const QString& failure) { fail(failure); });
    }

signals:
    void stateChanged();
    void snapshotChanged();
    void validationChanged();
    void narrated(const rulewright::Narration& narration);

private:
    struct Session {
        EvolutionTask task;
        std::optional<Evolution> made;
        Latest<Snapshot> latest;

        Evolution& evolution(const Work& work)
        {
            return made ? *made : made.emplace(task, Run::Detail::Diversity, work);
        }
    };

    void setState(State state);
    void settle(Snapshot snapshot);
    void halt(State then);
    void fail(const QString& failure);

    Context& m_context;
    State m_state = State::Idle;
    std::shared_ptr<Session> m_session;
    std::unique_ptr<QObject> m_receiver; ///< Of the session's jobs, whose results go with it.
    std::shared_ptr<std::atomic<double>> m_pace = std::make_shared<std::atomic<double>>(0.0);
    JobQueue::Ticket m_playing = 0;
    JobQueue::Ticket m_validating = 0;
    QTimer m_poll;
    std::optional<Snapshot> m_snapshot;
    std::optional<Validation> m_validation;
};

} // namespace rulewright::gui
