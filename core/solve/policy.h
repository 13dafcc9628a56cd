#pragma once

#include "core/rules/rule_text.h"
#include "core/solve/domain.h"

namespace rulewright {

[[nodiscard]] RuleNames ruleNamesOf(const Domain& domain);

/// Rules that pick a heuristic at each step, with their names turned into places.
class Policy {
public:
    /// Throws an Error if the rules name what the domain lacks.
    Policy(const RuleSet& rules, const Domain& domain);
    explicit Policy(int onlyHeuristic);

    /// The first that holds.
    [[nodiscard]] int ruleFor(std::span<const double> features) const;
    [[nodiscard]] int heuristicOf(int rule) const { return m_rules[rule].heuristic; }

private:
    struct Test {
        int feature = 0;
        double sign = 1.0; ///< −1 turns “above” into “below”.
        double limit = 0.0;
    };
    struct Entry {
        std::vector<Test> tests;
        int heuristic = 0;
    };

    std::vector<Entry> m_rules;
};

/// Solves the instance, and keeps nothing else.
[[nodiscard]] double objectiveWith(const Policy& policy, const Instance& instance, Construction& construction);

struct Step {
    static constexpr int byHand = -1;

    Placement placement;
    int heuristic = 0;
    int rule = byHand;
    double objective = 0.0; ///< After it.
};

/// How an instance was solved, or how far.
struct Trace {
    std::vector<Step> steps;
    std::vector<double> features; ///< Before each step, one after another.
    int featureCount = 0;
    /// What each heuristic would do next. Empty once the solution is complete, and then it has been checked.
    std::vector<Placement> proposals;
    Solution solution;

    [[nodiscard]] int stepCount() const { return static_cast<int>(steps.size()); }
    /// Of those that the steps use or the heuristics propose.
    [[nodiscard]] int placeCount() const;
    [[nodiscard]] double objectiveAfter(int count) const { return count > 0 ? steps[count - 1].objective : 0.0; }
    [[nodiscard]] double objective() const { return objectiveAfter(stepCount()); }
    /// Empty after the last step of a complete solution.
    [[nodiscard]] std::span<const double> featuresBefore(int step) const;
};

[[nodiscard]] Trace solve(const Domain& domain, const Instance& instance, const Policy& policy);
/// One step with each of the heuristics.
[[nodiscard]] Trace solveByHand(const Domain& domain, const Instance& instance, std::span<const int> heuristics);

} // namespace rulewright
