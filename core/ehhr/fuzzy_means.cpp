#include "core/ehhr/fuzzy_means.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace rulewright {

std::vector<double> fuzzyCentres(std::span<const double> values, int count)
{
    constexpr int mostRounds = 1000;
    const auto [lowest, highest] = std::ranges::minmax(values);
    std::vector<double> centres(count);
    for (int centre = 0; centre < count; ++centre)
        centres[centre] = std::lerp(lowest, highest, (centre + 0.5) / count);
    double moved = 1.0;
    for (int round = 0; round < mostRounds && moved > 1e-10; ++round) {
        std::vector<double> sums(count);
        std::vector<double> weights(count);
        for (const double value : values) {
            const std::vector<double> shares = memberships(value, centres);
            for (int centre = 0; centre < count; ++centre) {
                sums[centre] += shares[centre] * shares[centre] * value;
                weights[centre] += shares[centre] * shares[centre];
            }
        }
        moved = 0.0;
        for (int centre = 0; centre < count; ++centre)
            moved += std::abs(std::exchange(centres[centre], sums[centre] / weights[centre])
                              - sums[centre] / weights[centre]);
    }
    std::ranges::sort(centres);
    return centres;
}

std::vector<double> memberships(double value, std::span<const double> centres)
{
    std::vector<double> shares;
    for (const double centre : centres)
        shares.push_back(1 / std::max((value - centre) * (value - centre), 1e-24));
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares)
        share /= total;
    return shares;
}

} // namespace rulewright
