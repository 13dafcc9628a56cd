#pragma once

#include "core/stats/significance.h"

#include <QStringList>

namespace rulewright {

struct LeagueEntry {
    QString name;
    double mean = unknown;
    double deviation = unknown; ///< Of a sample.
    double meanRank = unknown; ///< 1 is best.
    /// Against the leader, with Holm's correction for all pairs that could have been tested. Unknown for
    /// the leader.
    double p = unknown;
};

/// Rivals that met the same trials, the best mean first.
struct League {
    std::vector<LeagueEntry> entries;
    int trials = 0;
    TestKind test = TestKind::SignedRanks;

    /// Who leads, and whom the trials cannot tell from the leader.
    [[nodiscard]] QString verdict() const;
};

/// `scores` has, for each name, its score in each trial.
[[nodiscard]] League leagueOf(const QStringList& names, const std::vector<std::vector<double>>& scores,
                              bool lowerIsBetter, TestKind test = TestKind::SignedRanks);

} // namespace rulewright
