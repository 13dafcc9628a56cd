#pragma once

#include "core/dataset/dataset.h"

namespace rulewright {

/// Three datasets of WordNet's definitions, labelled by the lexicographer files that hold them.
[[nodiscard]] std::vector<Dataset> sampleDatasets(const Work& work = {});

[[nodiscard]] inline bool isSample(const Dataset& dataset)
{
    return dataset.origin->path.isEmpty();
}

/// Further definitions of the kind that a sample has, without their labels. `sample` may have been renamed or edited.
[[nodiscard]] Sheet textsLike(const Dataset& sample, const Work& work = {});

} // namespace rulewright
