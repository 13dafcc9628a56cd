#include "core/evolve/survival.h"

#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

void sortByMerit(std::vector<int>& places, std::span<const Fitness> candidates)
{
    std::ranges::sort(
        places, {}, [&](int place) { return std::tuple(-candidates[place].merit, candidates[place].seconds, place); });
}

std::vector<int> allByMerit(std::span<const Fitness> candidates)
{
    std::vector<int> places(candidates.size());
    std::iota(places.begin(), places.end(), 0);
    sortByMerit(places, candidates);
    return places;
}

/// Takes the first front out of places that are sorted by merit.
std::vector<int> takeFront(std::vector<int>& places, std::span<const Fitness> candidates)
{
    std::vector<int> front;
    std::erase_if(places, [&](int place) {
        const bool faster = front.empty() || candidates[place].seconds < candidates[front.back()].seconds;
        if (faster)
            front.push_back(place);
        return faster;
    });
    return front;
}

/// Keeps the ends of a front, and the members with the most room around them.
void thin(std::vector<int>& front, std::size_t wanted, std::span<const Fitness> candidates)
{
    // Times span powers of ten, so their distances are ratios.
    constexpr double instant = 1e-9;
    const auto gaps = [&](int first, int second) {
        return std::pair(candidates[first].merit - candidates[second].merit,
                         std::log((candidates[first].seconds + instant) / (candidates[second].seconds + instant)));
    };
    const auto [allMerit, allTime] = gaps(front.front(), front.back());
    std::vector<std::pair<double, int>> roomOfPlace;
    for (std::size_t index = 0; index < front.size(); ++index) {
        double room = index == 0 ? 4.0 : 3.0;
        if (index > 0 && index + 1 < front.size()) {
            const auto [merit, time] = gaps(front[index - 1], front[index + 1]);
            room = std::fmin(merit / allMerit + time / allTime, 2.0);
        }
        roomOfPlace.emplace_back(-room, front[index]);
    }
    std::ranges::sort(roomOfPlace);
    front.resize(wanted);
    std::transform(roomOfPlace.begin(), roomOfPlace.begin() + std::ssize(front), front.begin(),
                   [](const auto& entry) { return entry.second; });
}

} // namespace

std::vector<int> chooseSurvivors(std::span<const Fitness> candidates, const EvolutionSettings& settings)
{
    const std::size_t wanted = settings.population;
    std::vector<int> places = allByMerit(candidates);
    std::vector<int> survivors;
    if (settings.minimiseTime) {
        while (survivors.size() < wanted) {
            std::vector<int> front = takeFront(places, candidates);
            if (survivors.size() + front.size() > wanted)
                thin(front, wanted - survivors.size(), candidates);
            survivors.insert(survivors.end(), front.begin(), front.end());
        }
    } else {
        std::vector<int> copies;
        for (const int place : places) {
            const bool isCopy = settings.preset != Preset::Thesis && !survivors.empty()
                && candidates[place].merit == candidates[survivors.back()].merit;
            (isCopy ? copies : survivors).push_back(place);
        }
        survivors.insert(survivors.end(), copies.begin(), copies.end());
        survivors.resize(wanted);
    }
    sortByMerit(survivors, candidates);
    return survivors;
}

std::vector<int> paretoFront(std::span<const Fitness> candidates)
{
    std::vector<int> places = allByMerit(candidates);
    return takeFront(places, candidates);
}

} // namespace rulewright
