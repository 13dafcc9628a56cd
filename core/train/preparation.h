#pragma once

#include "core/text/corpus.h"
#include "core/train/options.h"

namespace rulewright {

/// What choosing and training share. It holds for one dataset, seed and kind of split, whatever the rules.
struct Preparation {
    std::shared_ptr<const Dataset> dataset; ///< The documents that people labelled.
    Holdout holdout;
    Corpus corpus; ///< Of the holdout's fitting part.
};

/// With a test, all of the dataset is fitted on.
[[nodiscard]] std::shared_ptr<const Preparation> prepare(std::shared_ptr<const Dataset> dataset,
                                                         const TrainingOptions& options, const Work& work = {},
                                                         std::optional<Dataset> test = {});

} // namespace rulewright
