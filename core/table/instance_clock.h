#pragma once

#include "core/table/results_table.h"

namespace rulewright {

/// A method of a table, and how long it may run.
struct Turn {
    int method = 0;
    double seconds = std::numeric_limits<double>::infinity();

    bool operator==(const Turn&) const = default;
};

/// The clock of one instance, as solvers and feature steps take their turns on it. A solver starts anew at each turn.
/// Without a cutoff, nothing is timed.
class InstanceClock {
public:
    InstanceClock(const ResultsTable& table, int row);

    void run(std::span<const Turn> turns);
    /// A step that was computed before is free.
    void compute(int step);

    /// What the steps take, or would have if the instance had not been solved before.
    [[nodiscard]] double featureSeconds() const { return m_featureSeconds; }
    [[nodiscard]] double par10() const { return m_seconds + m_unsolved * Scenario::penalty * m_cutoff; }

private:
    void solveAt(double seconds, double failing);

    const Scenario& m_scenario;
    const TableRow& m_row;
    const double m_cutoff;
    double m_elapsed = 0.0;
    double m_featureSeconds = 0.0;
    double m_unsolved = 1.0; ///< A chance.
    double m_seconds = 0.0; ///< Until it is solved, times the chance of that.
    std::vector<int> m_computed;
};

} // namespace rulewright
