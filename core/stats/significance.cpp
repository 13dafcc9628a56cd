#include "core/stats/significance.h"

#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/stats/summary.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace rulewright {
namespace {

double normalBelow(double z)
{
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

/// The chance that ranks given random signs have a positive sum of at most `sum`.
double exactTail(const std::vector<double>& ranks, double sum)
{
    std::vector<double> chance(std::lround(2 * sum) + 1); // By twice the sum, since shared ranks end in a half.
    chance[0] = 1.0;
    for (const double rank : ranks) {
        const auto step = std::lround(2 * rank);
        for (auto total = std::ssize(chance) - 1; total >= 0; --total)
            chance[total] = (chance[total] + (total >= step ? chance[total - step] : 0.0)) / 2;
    }
    return std::reduce(chance.begin(), chance.end());
}

/// The chance that this many standard normal values all lie within `width` of each other.
double rangeBelow(double width, int count)
{
    constexpr int steps = 800;
    constexpr double reach = 8.0;
    constexpr double step = 2 * reach / steps;
    double sum = 0.0;
    for (int index = 0; index <= steps; ++index) {
        const double lowest = index * step - reach;
        sum += std::exp(-lowest * lowest / 2) * std::pow(normalBelow(lowest + width) - normalBelow(lowest), count - 1);
    }
    return count * sum * step / std::sqrt(2 * std::numbers::pi);
}

} // namespace

PairedTest signedRankTest(std::span<const double> differences)
{
    constexpr int significantDigits = 10; // Rounding must not break ties among differences of decimal scores.
    constexpr double noise = 1e-12;
    constexpr int mostExact = 200;
    PairedTest test;
    std::vector<double> sizes;
    std::vector<bool> positive;
    for (const double difference : differences) {
        if (std::abs(difference) > noise) {
            ++(difference > 0 ? test.above : test.below);
            sizes.push_back(roundedTo(std::abs(difference), significantDigits));
            positive.push_back(difference > 0);
        } else if (!std::isnan(difference)) {
            ++test.ties;
        }
    }

    const std::vector<double> ranks = ranksOf(sizes);
    double positiveSum = 0.0;
    for (std::size_t index = 0; index < ranks.size(); ++index)
        positiveSum += positive[index] ? ranks[index] : 0.0;
    const double total = std::reduce(ranks.begin(), ranks.end());
    const double smallerSum = std::min(positiveSum, total - positiveSum);
    const double deviation = std::sqrt(std::inner_product(ranks.begin(), ranks.end(), ranks.begin(), 0.0)) / 2;
    const double tail =
        ranks.size() <= mostExact ? exactTail(ranks, smallerSum) : normalBelow((smallerSum - total / 2) / deviation);
    test.leansAbove = 2 * positiveSum > total;
    test.p = std::min(2 * tail, 1.0);
    return test;
}

QString nameOf(TestKind kind)
{
    return kind == TestKind::SignedRanks ? u"Wilcoxon"_s : Tr::tr("permutation test");
}

PairedTest pairedTest(std::span<const double> differences, TestKind kind)
{
    constexpr int draws = 10'000;
    PairedTest test = signedRankTest(differences);
    if (kind == TestKind::SignedRanks)
        return test;
    std::vector<double> known;
    std::ranges::copy_if(differences, std::back_inserter(known),
                         [](double difference) { return std::abs(difference) > 0; });
    const double sum = std::reduce(known.begin(), known.end());
    Random random(0);
    int asFar = 1;
    for (int draw = 1; draw < draws; ++draw) {
        double flipped = 0.0;
        for (const double difference : known)
            flipped += (2 * random.below(2) - 1) * difference;
        asFar += std::abs(flipped) >= std::abs(sum) * (1 - 1e-9) ? 1 : 0;
    }
    return {test.above, test.below, test.ties, sum > 0, static_cast<double>(asFar) / draws, kind};
}

QString verdictOf(const PairedTest& test, const QString& rival, TestedUnits units)
{
    const QString unit = units == TestedUnits::Families ? Tr::tr("family") : Tr::tr("instance");
    if (test.above + test.below == 0)
        return Tr::tr("The rules score the same as %1 on every %2.").arg(rival, unit);
    const QString p = test.p < 0.001 ? u"p < "_s + shownNumber(0.001) : u"p = "_s + shownNumber(test.p, 2);
    const QString finding = test.p >= 0.05 ? Tr::tr("The rules differ from %1 by no more than chance could (%2).")
        : test.leansAbove ? Tr::tr("The rules are better than %1, and that is unlikely to be chance (%2).")
                          : Tr::tr("The rules are worse than %1, and that is unlikely to be chance (%2).");
    return finding.arg(rival, nameOf(test.kind) + u", "_s + p) + u' '
        + Tr::tr("By %1: better on %2, worse on %3, equal on %4.")
              .arg(unit, QString::number(test.above), QString::number(test.below), QString::number(test.ties));
}

double criticalDifference(int methods, int datasets)
{
    constexpr double confidence = 0.95;
    double low = 0.0;
    double high = 20.0;
    while (high - low > 1e-6) {
        const double middle = std::midpoint(low, high);
        (rangeBelow(middle, methods) < confidence ? low : high) = middle;
    }
    return low * std::sqrt(methods * (methods + 1.0) / (12.0 * datasets));
}

} // namespace rulewright
