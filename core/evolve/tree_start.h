#pragma once

#include "core/evolve/selector_problem.h"

namespace rulewright {

/// Grows a tree on the weighted rows, always by the split that saves most, and writes each leaf as a rule.
/// Each node tries about that share of the features.
[[nodiscard]] Genome rulesOfATree(const SelectorProblem& problem, std::span<const float> weights, double featureShare,
                                  Random& random);

} // namespace rulewright
