#pragma once

#include "core/evolve/front.h"
#include "core/evolve/validation.h"

namespace rulewright {

/// What to find out about evolved rules, beyond their scores.
struct Checks {
    bool validation = false;
    bool baselines = false; ///< They bring a validation with them.
    bool sizes = false;

    [[nodiscard]] bool validates() const { return validation || baselines; }
};

struct Evolved {
    RuleSet rules;
    Standings standings;
    std::vector<FrontPoint> front;
    std::optional<Validation> validation;
    std::vector<BaselineStanding> baselines;
};

/// The best rules of a finished evolution of `task`, and how they do.
[[nodiscard]] Evolved outcomeOf(const Evolution& evolution, const EvolutionTask& task, Checks checks,
                                const Work& work = {});

} // namespace rulewright
