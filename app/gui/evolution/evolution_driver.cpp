#include "app/gui/evolution/evolution_driver.h"

namespace rulewright::gui {

EvolutionDriver::EvolutionDriver(Context& context)
    : m_context(context)
{
    m_poll.setInterval(50);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (std::optional<Snapshot> snapshot = m_session->latest.take()) {
            m_snapshot = std::move(snapshot);
            emit snapshotChanged();
        }
    });
}

void EvolutionDriver::begin(EvolutionTask task)
{
    clear();
    m_session = std::make_shared<Session>();
    m_session->task = std::move(task);
    m_receiver = std::make_unique<QObject>();
    setState(State::Paused);
}

void EvolutionDriver::replay(EvolutionTask task, int generation)
{
    begin(std::move(task));
    const auto play = [generation](Evolution& evolution, const Work& work) {
        evolution.advanceTo(generation, work);
        return snapshotOf(evolution);
    };
    m_playing = inspect(tr("Evolving"), play, [this](Snapshot snapshot) {
        settle(std::move(snapshot));
        setState(State::Ended);
    });
}

void EvolutionDriver::clear()
{
    m_context.jobs.abandon(m_playing);
    m_context.jobs.abandon(m_validating);
    m_receiver.reset();
    m_snapshot.reset();
    m_validation.reset();
    setState(State::Idle);
    m_session.reset();
    emit snapshotChanged();
    emit validationChanged();
}

void EvolutionDriver::resume()
{
    const auto play = [session = m_session, pace = m_pace](Evolution& evolution, const Work& work) {
        std::ignore = session->latest.take();
        playEvolution(evolution, *pace, work, [&](Snapshot snapshot) { session->latest.put(std::move(snapshot)); });
        return snapshotOf(evolution);
    };
    m_playing = inspect(tr("Evolving"), play, std::bind_front(&EvolutionDriver::settle, this));
    setState(State::Running);
}

void EvolutionDriver::halt(State then)
{
    m_context.jobs.abandon(m_playing);
    setState(State::Paused);
    const auto takeSnapshot = [](const Evolution& evolution, const Work&) { return snapshotOf(evolution); };
    inspect(tr("Stopping"), takeSnapshot, [this, then](Snapshot snapshot) {
        settle(std::move(snapshot));
        if (then == State::Ended)
            setState(then);
    });
}

void EvolutionDriver::stepGeneration()
{
    const auto step = [](Evolution& evolution, const Work& work) {
        evolution.advanceTo(evolution.generation() + 1, work);
        return snapshotOf(evolution);
    };
    inspect(tr("Evolving"), step, std::bind_front(&EvolutionDriver::settle, this));
}

void EvolutionDriver::stepOperator()
{
    const auto step = [](Evolution& evolution, const Work& work) {
        Narration narration = narrate(evolution.step(work), evolution.problem());
        return std::pair(std::move(narration), snapshotOf(evolution));
    };
    inspect(tr("Evolving"), step, [this](const auto& result) {
        emit narrated(result.first);
        settle(result.second);
    });
}

void EvolutionDriver::validate()
{
    // What is validated is the evolution as far as it went.
    EvolutionTask task = m_session->task;
    task.settings.generations = std::max(m_snapshot->generation(), 1);
    m_context.jobs.abandon(m_validating);
    m_validating = m_context.jobs.run(
        tr("Checking on unseen families"), m_receiver.get(),
        [task, best = m_snapshot->best](const Work& work) {
            return task.instances ? rulewright::validate(best, *task.instances, work)
                                  : rulewright::validate(task, work);
        },
        [this](Validation validation) {
            m_validation = std::move(validation);
            emit validationChanged();
        });
}

void EvolutionDriver::setState(State state)
{
    if (state == State::Running)
        m_poll.start();
    else
        m_poll.stop();
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

void EvolutionDriver::settle(Snapshot snapshot)
{
    m_snapshot = std::move(snapshot);
    if (m_snapshot->generation() == m_snapshot->settings.generations)
        setState(State::Ended);
    emit snapshotChanged();
}

void EvolutionDriver::fail(const QString& failure)
{
    if (!failure.isEmpty()) {
        emit m_context.failed(failure);
        if (!m_snapshot)
            return clear();
    }
    if (m_state == State::Running)
        pause();
}

} // namespace rulewright::gui
