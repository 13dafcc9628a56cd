#pragma once

#include "core/solve/instance_set.h"

namespace rulewright {

/// One instance as some rules solve it and as each heuristic does alone, with words for a class.
struct Race {
    InstancesPointer set;
    int instance = 0;
    RuleSet ruleSet;
    std::shared_ptr<const Trace> rules;
    std::vector<std::shared_ptr<const Trace>> alone;
    std::vector<Choice> gaps; ///< Of the rules, on every instance.

    /// What does not depend on the rules is taken from `earlier`, if that is of the same instance.
    [[nodiscard]] static Race of(InstancesPointer set, int instance, RuleSet rules, const Race* earlier = nullptr,
                                 const Work& work = {});

    [[nodiscard]] Trace byHand(std::span<const int> heuristics) const;
    /// How many steps each rule decides.
    [[nodiscard]] std::vector<int> firings() const;

    /// Which rule fired at a step, and why. Before the first, what the problem is.
    [[nodiscard]] QString story(int step) const;
    /// What someone who solves it by hand faces next.
    [[nodiscard]] QString prompt(const Trace& sofar) const;
    /// Against the bound, and against a rival if there is one. An unnamed rival is the user.
    [[nodiscard]] QString outcome(const Trace* rival, const QString& name) const;
    /// The rules beside the single best heuristic and the oracle, on the test group if there is one.
    [[nodiscard]] QString standing() const;
};

/// The domain whose heuristics the rules pick, if there is one.
[[nodiscard]] const Domain* domainOfRules(const RuleSet& rules);

} // namespace rulewright
