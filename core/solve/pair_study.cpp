#include "core/solve/pair_study.h"

#include "core/base/parallel.h"

namespace rulewright {

League comparePairs(const Domain& domain, std::span<const Instance> instances, const SearchSettings& settings,
                    int seeds, const Work& work)
{
    std::vector<SearchSettings> pairs;
    QStringList names;
    for (int selector = 0; selector < std::ssize(selectors()); ++selector) {
        for (int acceptance = 0; acceptance < std::ssize(acceptances()); ++acceptance) {
            pairs.push_back(
                {static_cast<Selector>(selector), static_cast<Acceptance>(acceptance), settings.evaluations});
            names.append(pairs.back().pairName());
        }
    }
    std::vector gaps(pairs.size(), std::vector<double>(seeds));
    parallelFor(static_cast<int>(pairs.size()) * seeds, work, [&](int trial) {
        const int draw = trial % seeds;
        SearchSettings pair = pairs[trial / seeds];
        pair.seed = settings.seed ^ draw;
        const Instance& instance = instances[draw % instances.size()];
        gaps[trial / seeds][draw] = gapOf(instance, searchOnline(domain, instance, pair, work.quiet()).objective);
    });
    return leagueOf(names, gaps, true);
}

} // namespace rulewright
