#include "core/stats/league.h"

#include "core/base/tr.h"
#include "core/stats/summary.h"

#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

/// Holm's step-down correction.
std::vector<double> corrected(std::vector<double> ps)
{
    std::vector<std::size_t> order(ps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t test) { return ps[test]; });
    double least = 0.0;
    for (auto left = static_cast<double>(ps.size()); const std::size_t test : order)
        ps[test] = least = std::clamp(ps[test] * left--, least, 1.0);
    return ps;
}

} // namespace

QString League::verdict() const
{
    const auto behind = std::ranges::count_if(entries, [](const LeagueEntry& entry) { return entry.p < 0.05; });
    return Tr::tr("“%1” leads. Rivals that it beats by more than chance would: %2 of %3 (%4 with Holm's correction, p "
                  "< 0.05, %5 trials).")
        .arg(entries.front().name, QString::number(behind), QString::number(entries.size() - 1), nameOf(test),
             QString::number(trials));
}

League leagueOf(const QStringList& names, const std::vector<std::vector<double>>& scores, bool lowerIsBetter,
                TestKind test)
{
    const double sign = lowerIsBetter ? 1.0 : -1.0;
    League league{.trials = static_cast<int>(scores.front().size()), .test = test};
    for (std::size_t rival = 0; rival < scores.size(); ++rival) {
        const Summary summary = summarise(scores[rival]);
        league.entries.push_back({names[static_cast<qsizetype>(rival)], summary.mean, summary.sampleDeviation(), 0.0});
    }
    for (int trial = 0; trial < league.trials; ++trial) {
        std::vector<double> costs(scores.size());
        std::ranges::transform(scores, costs.begin(), [&](const auto& own) { return sign * own[trial]; });
        for (std::size_t rival = 0; const double rank : ranksOf(costs))
            league.entries[rival++].meanRank += rank / league.trials;
    }

    // The leader is known only from these trials, so every pair counts as a test.
    const auto costOf = [&](const LeagueEntry& entry) { return sign * entry.mean; };
    const std::size_t leader = std::ranges::min_element(league.entries, {}, costOf) - league.entries.begin();
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    std::vector<double> ps;
    for (std::size_t first = 0; first < scores.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            std::vector<double> differences(league.trials);
            std::ranges::transform(scores[first], scores[second], differences.begin(), std::minus());
            pairs.emplace_back(first, second);
            // Ranks that lean the other way are no evidence for the better mean.
            const PairedTest result = pairedTest(differences, test);
            ps.push_back(result.leansAbove == (league.entries[first].mean > league.entries[second].mean) ? result.p
                                                                                                         : 1.0);
        }
    }
    for (std::size_t pair = 0; const double p : corrected(ps)) {
        if (const auto [first, second] = pairs[pair++]; first == leader || second == leader)
            league.entries[first + second - leader].p = p;
    }
    std::ranges::stable_sort(league.entries, {}, costOf);
    return league;
}

} // namespace rulewright
