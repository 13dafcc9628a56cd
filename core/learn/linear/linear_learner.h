#pragma once

#include "core/learn/classifier.h"
#include "core/learn/linear/dual_sweep.h"

namespace rulewright {

/// Which weights may grow more freely than others.
enum class Prior {
    Even,
    NaiveBayes, ///< Those of words that lean towards or away from the class: NBSVM (Wang and Manning, 2012).
    Sparse, ///< Those that a first fit made large: one step of reweighting towards an L1 penalty (Grandvalet, 1998).
};

struct LinearSettings {
    Loss loss = Loss::SquaredHinge;
    double c = 1.0;
    Prior prior = Prior::Even;
    /// A document's C is multiplied by (mean class size / its class's size) to this power.
    double balance = 0.0;
    float tolerance = 0.01F; ///< In units of the scores.
};

/// The balanced ones can cross-fit. They must be one-vs-rest.
[[nodiscard]] std::shared_ptr<const Learner> linearLearner(const LinearSettings& settings);

} // namespace rulewright
