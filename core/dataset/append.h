#pragma once

#include "core/dataset/dataset.h"

namespace rulewright {

struct Appended {
    Dataset dataset;
    int added = 0;
    int corrected = 0;
    int known = 0; ///< Rows that the dataset had already, with the same label.

    [[nodiscard]] QString summary() const;
};

/// Adds the documents whose text is new, and takes the newer label for those whose text is not.
/// Appending the same file again changes nothing.
[[nodiscard]] Appended append(const Dataset& dataset, const Dataset& newer, const Work& work = {});

} // namespace rulewright
