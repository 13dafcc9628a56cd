#pragma once

#include "core/train/cross_fitting.h"
#include "core/train/preparation.h"
#include "core/train/recommendation.h"

namespace rulewright {

enum class Role {
    Pick,
    Rival, ///< In a race.
    Reserve, ///< It is kept only if a deadline comes before the pick is fitted.
};

/// Such as "the pick".
[[nodiscard]] QString roleName(Role role);

struct Candidate {
    Recipe recipe;
    Role role = Role::Pick;
};

/// What a training will do. It is settled before any of the work, from estimated costs.
struct TrainingPlan {
    TrainingOptions options;
    std::optional<Recommendation> advice; ///< Unless the options name a recipe.
    std::vector<Candidate> candidates; ///< The pick comes first.
    FoldPlan folds;
    double seconds = 0.0; ///< The estimate.
    QStringList warnings; ///< On what a race had to leave out.

    [[nodiscard]] const Recipe& pick() const { return candidates.front().recipe; }
    [[nodiscard]] Recipes recipes() const;
    /// The first that the rules or the user asked for and that is not installed, if any.
    [[nodiscard]] QString missingEncoder() const;
};

/// Measures the meta-features that the rules look at, and lets the rules choose.
[[nodiscard]] TrainingPlan planTraining(const Preparation& prepared, const TrainingOptions& options,
                                        const Work& work = {});

} // namespace rulewright
