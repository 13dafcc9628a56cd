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
    [[nodiscard]] int ruleFor(std::span<const double> features) const { return endFor(features).rule; }
    [[nodiscard]] int heuristicFor(std::span<const double> features) const { return endFor(features).heuristic; }
    [[nodiscard]] bool uses(int heuristic) const;

    auto operator<=>(const Policy&) const = default; // NOLINT(*-use-nullptr): the 0 is the compiler's.

private:
    /// A condition, or else the end of a rule.
    struct Node {
        static constexpr int none = -1;

        int feature = none;
        int toNextRule = 0;
        double sign = 1.0; ///< −1 turns “above” into “below”.
        double limit = 0.0;
        int rule = 0;
        int heuristic = none;

        auto operator<=>(const Node&) const = default; // NOLINT(*-use-nullptr): the 0 is the compiler's.
    };

    [[nodiscard]] const Node& endFor(std::span<const double> features) const
    {
        for (const Node* node = m_nodes.data();; node += node->toNextRule) {
            for (; node->feature != Node::none && node->sign * features[node->feature] < node->limit; ++node) { }
            if (node->feature == Node::none)
                return *node;
        }
    }

    std::vector<Node> m_nodes;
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
