#pragma once

#include "core/evolve/run.h"

namespace rulewright {

/// A word or condition of a rule, and where it came from or went.
struct ShownPart {
    enum class Tone { Plain, FirstParent, SecondParent, Added, Removed };

    QString text;
    Tone tone = Tone::Plain;
};

struct ShownRules {
    QString title; ///< With the fitness.
    std::vector<std::vector<ShownPart>> lines;
    std::optional<int> cutAfter; ///< This many lines come before a block crossover's cut.
    int firstToShow = 0; ///< The line at which the change comes into view.
};

/// An event as a class can follow it.
struct Narration {
    QString sentence;
    std::vector<ShownRules> before;
    std::vector<ShownRules> after;
};

[[nodiscard]] Narration narrate(const Event& event, const Problem& problem);

/// Such as "Block crossover, then rule mutation".
[[nodiscard]] QString describe(const Birth& birth);

/// A member's id and those of all that it descends from, the youngest first.
[[nodiscard]] std::vector<int> ancestryOf(int id, const std::vector<Member>& ancestors);

} // namespace rulewright
