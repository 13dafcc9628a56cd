#pragma once

#include "core/solve/domain.h"

/// Hyper-heuristics that learn while they solve: a selector picks a perturbative heuristic, and a criterion accepts or
/// rejects what it made.
namespace rulewright {

enum class Selector { Random, Greedy, ChoiceFunction, Reinforcement };
enum class Acceptance { Improving, Annealing, Late };

/// In the order of the enumerations.
[[nodiscard]] const std::vector<Term>& selectors();
[[nodiscard]] const std::vector<Term>& acceptances();

struct SearchSettings {
    static constexpr int mostEvaluations = 1'000'000;

    Selector selector = Selector::ChoiceFunction;
    Acceptance acceptance = Acceptance::Late;
    /// Calls of a heuristic. The greedy selector spends one on each heuristic at every step.
    int evaluations = 5000;
    int seed = 0;

    [[nodiscard]] QString pairName() const;
};

/// A stretch of a search.
struct SearchPoint {
    int evaluations = 0; ///< By its end.
    double cost = 0.0; ///< Of the solution in hand at its end.
    double bestCost = 0.0;
    double bestGap = 0.0;
    std::vector<int> picks; ///< Of each heuristic.
    int better = 0;
    int equal = 0;
    int worse = 0; ///< And accepted all the same.
    int rejected = 0;
};

/// Of the steps in the last few stretches.
struct RecentShares {
    std::vector<double> picks;
    double better = 0.0;
    double equal = 0.0;
    double worse = 0.0;
};

struct Search {
    std::vector<SearchPoint> history; ///< The start, and then at most 100 stretches.
    Solution solution; ///< The best, checked.
    double objective = 0.0;

    /// Unknown at the start.
    [[nodiscard]] RecentShares sharesAt(int point) const;
};

/// It starts from the solution of the domain's plainest heuristic.
[[nodiscard]] Search searchOnline(const Domain& domain, const Instance& instance, const SearchSettings& settings,
                                  const Work& work = {});

} // namespace rulewright
