#pragma once

#include "core/base/numbers.h"

#include <span>

namespace rulewright {

enum class TestKind { SignedRanks, Permutation };

[[nodiscard]] QString nameOf(TestKind kind);

struct PairedTest {
    int above = 0;
    int below = 0;
    int ties = 0;
    bool leansAbove = false; ///< By what the test goes by.
    double p = unknown; ///< Two-sided. It is 1 if every difference is zero.
    TestKind kind = TestKind::SignedRanks;
};

/// Wilcoxon's test that differences centre on zero. Zeros are dropped, and equal sizes share their ranks.
/// The p-value is exact for up to 200 differences, and from the normal approximation beyond.
[[nodiscard]] PairedTest signedRankTest(std::span<const double> differences);

/// Wilcoxon's, or Fisher's permutation test of the mean, with 10,000 random choices of signs. That suits PAR10, where
/// ranks would let many small delays outweigh the timeouts that they save.
[[nodiscard]] PairedTest pairedTest(std::span<const double> differences, TestKind kind);

enum class TestedUnits { Families, Instances };

/// What a test of rules against a rival says, in a sentence.
[[nodiscard]] QString verdictOf(const PairedTest& test, const QString& rival,
                                TestedUnits units = TestedUnits::Families);

/// The gap between two mean ranks that Nemenyi's test finds significant at 5% (Demšar, 2006).
[[nodiscard]] double criticalDifference(int methods, int datasets);

} // namespace rulewright
