#pragma once

#include "core/base/work.h"
#include "core/table/results_table.h"

namespace rulewright {

/// A selector that rules are held against.
struct Baseline {
    QString id;
    QString name;
    std::vector<double> scores; ///< For each tested row.
};

/// Nearest neighbours and a random forest. With a cutoff also one schedule for all, and the forest after a presolver.
/// Those that look at features pay for all that the scenario offers.
[[nodiscard]] std::vector<Baseline> scoreBaselines(const ResultsTable& table, std::span<const int> learned,
                                                   std::span<const int> tested, std::uint64_t seed,
                                                   const Work& work = {});

} // namespace rulewright
