#pragma once

#include "core/base/work.h"
#include "core/evolve/run.h"

namespace rulewright {

/// Independent runs on one problem. Each has its own random stream, so threads make no difference.
class Evolution {
public:
    /// Throws an Error if the task cannot be run. `rows` replaces the train group.
    explicit Evolution(const EvolutionTask& task, Run::Detail detail = Run::Detail::Least, const Work& work = {},
                       const std::optional<std::vector<int>>& rows = {});
    ~Evolution() = default;
    Q_DISABLE_COPY_MOVE(Evolution)

    [[nodiscard]] const Problem& problem() const { return *m_problem; }
    [[nodiscard]] const std::shared_ptr<const Problem>& sharedProblem() const { return m_problem; }
    [[nodiscard]] const EvolutionSettings& settings() const { return m_problem->settings(); }
    [[nodiscard]] const Run& run(int index) const { return *m_runs[index]; }
    /// The last that every run has completed.
    [[nodiscard]] int generation() const;
    [[nodiscard]] bool isFinished() const { return generation() == settings().generations; }

    /// After a cancellation, everything here still holds, and a later call goes on from there.
    void advanceTo(int generation, const Work& work = {});
    void finish(const Work& work = {}) { advanceTo(settings().generations, work); }
    /// Applies one operator in the first run. When that completes a generation, the others catch up.
    [[nodiscard]] Event step(const Work& work = {});

    /// For each generation, the means over the runs.
    [[nodiscard]] std::vector<GenerationStats> history() const;
    /// The run with the fittest member, the first of equals.
    [[nodiscard]] int bestRun() const;
    /// That member's, or the committee of every run's fittest.
    [[nodiscard]] RuleSet plainRules() const;
    /// With comments that say how they were made, and on which ranges of the meta-features.
    [[nodiscard]] RuleSet bestRules() const { return annotated(plainRules()); }
    [[nodiscard]] RuleSet annotated(RuleSet rules) const;

    /// Plays one run again up to where it is, this time keeping its ancestors.
    [[nodiscard]] Run replay(int index, const Work& work = {}) const;

private:
    const std::shared_ptr<const Problem> m_problem;
    const std::unique_ptr<GenePool> m_pool;
    std::vector<std::optional<Run>> m_runs;
    mutable QString m_origin;
};

} // namespace rulewright
