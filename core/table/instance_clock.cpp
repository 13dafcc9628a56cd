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
        if (m_score || m_elapsed >= m_cutoff || method < 0)
            return;
        // A solver that has all the time earns its own cell, which may be a mean of solved and unsolved repetitions.
        const double needed = m_row.cells[method].score;
        if (needed <= seconds && (m_elapsed + needed < m_cutoff || (m_elapsed == 0 && std::isinf(seconds))))
            m_score = m_elapsed + needed;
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
    if (!m_score && m_elapsed < m_cutoff && m_row.presolvedBy.contains(m_scenario.steps[step].name))
        m_score = m_elapsed;
}

} // namespace rulewright
