#pragma once

#include "core/base/numbers.h"
#include "core/base/settings.h"
#include "core/dataset/split.h"
#include "core/learn/scoring.h"
#include "core/pool/pool.h"
#include "core/text/corpus.h"

namespace rulewright {

struct RecipeResult {
    Recipe recipe;
    double macroF1 = unknown;
    double accuracy = unknown;
    /// To fit and predict. Methods that one learner serves share its time equally, and a blend has its parts' sum.
    /// An encoder's time is estimated, since the cache would hide it.
    double seconds = 0.0;
    bool converged = true;
    QString setting; ///< The point of its grid that was scored.
    Predictions predictions;
    QStringList classes; ///< With several labels on a document: the sets that the predictions refer to.

    bool timedOut = false;
    QString failure; ///< Why it has no score, if it has none.

    /// Macro F1, by which one that has none comes last.
    [[nodiscard]] double merit() const { return failure.isEmpty() ? macroF1 : -1.0; }
};

/// Fits each recipe on `corpus`, the holdout's fitting part, and scores it on the other part.
/// A recipe's score does not depend on which others run. `onResult` hears each one as it ends, one call at a time.
std::vector<RecipeResult> evaluateRecipes(const Holdout& holdout, const Corpus& corpus, const Recipes& recipes,
                                          const Settings& settings, const Work& work = {},
                                          const std::function<void(const RecipeResult&)>& onResult = {});

/// The same from a holdout alone. Throws an Error if none of the recipes suits its documents.
[[nodiscard]] std::vector<RecipeResult> scorePool(const Holdout& holdout, const Recipes& recipes,
                                                  const Settings& settings, const Work& work = {});

/// If the settings ask for the full grid, each recipe that has one takes the point with the best macro F1 on a
/// validation part of `corpus`.
[[nodiscard]] Recipes tuneRecipes(const Corpus& corpus, const Recipes& recipes, const Settings& settings,
                                  const Work& work = {});

[[nodiscard]] QString notConvergedWarning(const Recipe& recipe);
/// On those that failed or did not converge.
[[nodiscard]] QStringList warningsOn(const std::vector<RecipeResult>& results);

} // namespace rulewright
