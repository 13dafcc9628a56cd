#pragma once

#include "core/dataset/dataset.h"

namespace rulewright {

/// A text as it is after a trip through a spreadsheet, which may change its spaces and keep a guarding apostrophe.
[[nodiscard]] std::string sameTextKey(std::string_view text);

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
