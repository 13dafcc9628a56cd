#pragma once

#include "core/base/numbers.h"

#include <span>

namespace rulewright {

struct SignedRankTest {
    int above = 0;
    int below = 0;
    int ties = 0;
    bool leansAbove = false; ///< By the sums of the ranks.
    double p = unknown; ///< Two-sided. It is 1 if every difference is zero.
};

/// Wilcoxon's test that differences centre on zero. Zeros are dropped, and equal sizes share their ranks.
/// The p-value is exact for up to 200 differences, and from the normal approximation beyond.
[[nodiscard]] SignedRankTest signedRankTest(std::span<const double> differences);

enum class TestedUnits { Families, Instances };

/// What a test of rules against a rival says, in a sentence.
[[nodiscard]] QString verdictOf(const SignedRankTest& test, const QString& rival,
                                TestedUnits units = TestedUnits::Families);

/// The gap between two mean ranks that Nemenyi's test finds significant at 5% (Demšar, 2006).
[[nodiscard]] double criticalDifference(int methods, int datasets);

} // namespace rulewright
