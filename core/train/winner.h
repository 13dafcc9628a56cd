#pragma once

#include "core/train/plan.h"

namespace rulewright {

/// How a candidate did in validation.
struct Attempt {
    QString id;
    Role role = Role::Pick;
    int documents = 0; ///< That it was validated on: none if it was stopped, and fewer if it fell behind in a race.
    double macroF1 = unknown;
    double accuracy = unknown;

    [[nodiscard]] double score(Objective objective) const
    {
        return objective == Objective::MacroF1 ? macroF1 : accuracy;
    }
};

/// About the standard error of a score on this many documents.
[[nodiscard]] double noiseOf(int documents);

/// The place of the winner, among attempts on the same documents, of which there must be one. Of many close scores
/// the highest is mostly luck, so a rival must lead the pick by a standard error. A reserve wins only alone.
[[nodiscard]] int winnerOf(std::span<const Attempt> attempts, Objective objective);

/// How far the pick's score is below the best. Nothing unless it raced. The winner must come first.
[[nodiscard]] std::optional<double> gapOfPick(std::span<const Attempt> attempts, Objective objective);
[[nodiscard]] QString verdictOn(std::span<const Attempt> attempts, Objective objective);

} // namespace rulewright
