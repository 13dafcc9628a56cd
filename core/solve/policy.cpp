#include "core/solve/policy.h"

namespace rulewright {
namespace {

/// `choose` gives the next step's heuristic and rule, or nothing to stop early.
Trace traceOf(const Domain& domain, const Instance& instance,
              const std::function<std::optional<Step>(std::span<const double> features, int step)>& choose)
{
    Trace trace{.featureCount = static_cast<int>(domain.features.size()), .solution = Solution(instance.itemCount())};
    const std::unique_ptr<Construction> construction = domain.construction();
    construction->start(instance);
    for (auto features = construction->features(); !features.empty(); features = construction->features()) {
        trace.features.insert(trace.features.end(), features.begin(), features.end());
        std::optional<Step> step = choose(features, trace.stepCount());
        if (!step) {
            for (int heuristic = 0; heuristic < std::ssize(domain.heuristics); ++heuristic)
                trace.proposals.push_back(construction->propose(heuristic));
            return trace;
        }
        step->placement = construction->propose(step->heuristic);
        construction->apply(step->placement);
        step->objective = construction->objective();
        trace.solution[step->placement.item] = step->placement.place;
        trace.steps.push_back(*step);
    }
    domain.check(instance, trace.solution, trace.objective());
    return trace;
}

} // namespace

RuleNames ruleNamesOf(const Domain& domain)
{
    return RuleNames{idsOf(domain.features), idsOf(domain.heuristics), Tr::tr("the problem “%1”").arg(domain.term.id)}
        .plain();
}

Policy::Policy(const RuleSet& rules, const Domain& domain)
{
    for (int place = 0; const Rule& rule : rules.rules) {
        const int heuristic = placeOfTerm(rule.method, domain.heuristics);
        for (auto left = static_cast<int>(rule.conditions.size()); const Condition& condition : rule.conditions) {
            const double sign = condition.comparison == Comparison::Below ? 1.0 : -1.0;
            m_nodes.push_back(
                {placeOfTerm(condition.feature, domain.features), 1 + left--, sign, sign * condition.threshold});
        }
        m_nodes.push_back({.rule = place++, .heuristic = heuristic});
    }
}

Policy::Policy(int onlyHeuristic)
    : m_nodes{{.heuristic = onlyHeuristic}}
{
}

bool Policy::uses(int heuristic) const
{
    return std::ranges::count(m_nodes, heuristic, &Node::heuristic) > 0;
}

void Construction::complete(const Policy& policy)
{
    for (auto state = features(); !state.empty(); state = features())
        apply(propose(policy.heuristicFor(state)));
}

double objectiveWith(const Policy& policy, const Instance& instance, Construction& construction)
{
    construction.start(instance);
    construction.complete(policy);
    return construction.objective();
}

int Trace::placeCount() const
{
    return 1
        + std::max(std::ranges::max(solution),
                   proposals.empty() ? 0 : std::ranges::max(proposals, {}, &Placement::place).place);
}

std::span<const double> Trace::featuresBefore(int step) const
{
    const std::size_t first = std::size_t(step) * featureCount;
    return std::span(features).subspan(first, first < features.size() ? featureCount : 0);
}

Trace solve(const Domain& domain, const Instance& instance, const Policy& policy)
{
    return traceOf(domain, instance, [&](std::span<const double> features, int) {
        return Step{.heuristic = policy.heuristicFor(features), .rule = policy.ruleFor(features)};
    });
}

Trace solveByHand(const Domain& domain, const Instance& instance, std::span<const int> heuristics)
{
    return traceOf(domain, instance, [&](std::span<const double>, int step) {
        return step < std::ssize(heuristics) ? std::optional(Step{.heuristic = heuristics[step]}) : std::nullopt;
    });
}

} // namespace rulewright
