#pragma once

#include "core/evolve/evolution.h"

namespace rulewright {

struct FrontPoint {
    RuleSet rules;
    double score = 0.0; ///< On the train group.
    double testScore = unknown;
    double seconds = 0.0;
};

/// From the best score to the shortest time, over all runs. Empty unless time is an objective.
[[nodiscard]] std::vector<FrontPoint> timeFront(const Evolution& evolution);

/// From the best rules to a lone `else`: each loses the rule or condition that the one before it needs least.
/// Empty for a committee.
[[nodiscard]] std::vector<FrontPoint> sizeFront(const Evolution& evolution, const Work& work = {});

} // namespace rulewright
