#include "core/table/instance_clock.h"

#include <cmath>

namespace rulewright {

InstanceClock::InstanceClock(const ResultsTable& table, int row)
    : m_scenario(table.scenario)
    , m_row(table.rows[row])
    , m_cutoff(table.scenario.cutoff.value_or(0.0))
{
}

void InstanceClock::run(std::span<const Turn> turns)
{
    for (const auto& [method, seconds] : turns) {
        if (m_unsolved == 0 || m_elapsed >= m_cutoff || method < 0)
            return;
        // A cell may be the mean of solved and unsolved repetitions. Its score and its seconds then tell them apart.
        const Cell& cell = m_row.cells[method];
        const bool isMixed = cell.score >= m_cutoff && cell.seconds < m_cutoff;
        const double failing = isMixed ? (cell.score - cell.seconds) / ((Scenario::penalty - 1) * m_cutoff) : 0.0;
        const double needed = isMixed ? (cell.seconds - failing * m_cutoff) / (1 - failing) : cell.score;
        if (failing < 1 && needed <= seconds)
            solveAt(m_elapsed + needed, failing);
        m_elapsed += seconds;
    }
}

void InstanceClock::compute(int step)
{
    if (std::ranges::count(m_computed, step) > 0)
        return;
    m_computed.push_back(step);
    m_featureSeconds += m_row.stepSeconds[step];
    m_elapsed += m_row.stepSeconds[step];
    if (m_row.presolvedBy.contains(m_scenario.steps[step].name))
        solveAt(m_elapsed, 0.0);
}

void InstanceClock::solveAt(double seconds, double failing)
{
    if (seconds < m_cutoff) {
        m_seconds += m_unsolved * (1 - failing) * seconds;
        m_unsolved *= failing;
    }
}

} // namespace rulewright
