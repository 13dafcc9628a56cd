#pragma once

#include "core/base/settings.h"
#include "core/dataset/split.h"
#include "core/learn/pool.h"
#include "core/learn/scoring.h"
#include "core/text/corpus.h"

namespace rulewright {

struct MethodResult {
    const Method* method = nullptr;
    double macroF1 = 0.0;
    double accuracy = 0.0;
    /// To fit and predict. Methods that one learner serves share its time equally.
    double seconds = 0.0;
    bool converged = true;
};

/// Fits each method on `corpus`, the holdout's fitting part, and scores it on the other part.
/// A method's score does not depend on which others run. `onResult` hears each one as it ends, one call at a time.
std::vector<MethodResult> evaluateMethods(const Holdout& holdout, const Corpus& corpus, const Methods& methods,
                                          const Settings& settings, const Work& work = {},
                                          const std::function<void(const MethodResult&)>& onResult = {});

[[nodiscard]] QString notConvergedWarning(const Method& method);

} // namespace rulewright
