#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

enum class Loss {
    Hinge, ///< One-vs-rest, with a penalised intercept, as are the next two.
    SquaredHinge,
    Logistic,
    Multinomial, ///< With a free intercept. For two classes it is the binomial loss.
};

/// Minimises ½‖W‖² + C Σ loss by coordinate ascent on the dual problem (Hsieh and others, 2008; Shalev-Shwartz and
/// Zhang, 2013). One visit to a document updates a whole vector of classes.
[[nodiscard]] std::shared_ptr<const Learner> linearLearner(Loss loss, double c);

} // namespace rulewright
