#pragma once

#include "core/dataset/dataset.h"

namespace rulewright {

/// Three datasets of WordNet's definitions, labelled by the lexicographer files that hold them.
[[nodiscard]] std::vector<Dataset> sampleDatasets(const Work& work = {});

} // namespace rulewright
