#include "core/evolve/snapshot.h"

#include "core/base/stopwatch.h"

namespace rulewright {

Snapshot snapshotOf(const Evolution& evolution)
{
    Snapshot snapshot{evolution.settings(), evolution.history(), evolution.bestRules(), evolution.bestRun()};
    snapshot.standings = evolution.problem().standingsOf(snapshot.best);
    snapshot.front =
        evolution.settings().minimiseTime || !evolution.isFinished() ? timeFront(evolution) : sizeFront(evolution);
    return snapshot;
}

void playEvolution(Evolution& evolution, const std::atomic<double>& generationsPerSecond, const Work& work,
                   const std::function<void(Snapshot)>& onSnapshot)
{
    constexpr double secondsPerFrame = 0.03;
    Stopwatch sinceSnapshot;
    while (!evolution.isFinished()) {
        const Stopwatch sinceGeneration;
        evolution.advanceTo(evolution.generation() + 1, work.quiet());
        if (sinceSnapshot.seconds() > secondsPerFrame && !evolution.isFinished()) {
            onSnapshot(snapshotOf(evolution));
            sinceSnapshot = {};
        }
        work.report(static_cast<double>(evolution.generation()) / evolution.settings().generations);
        while (generationsPerSecond > 0 && sinceGeneration.seconds() * generationsPerSecond < 1) {
            if (!work.waitFor(0.002))
                throw Cancelled();
        }
    }
}

} // namespace rulewright
