#pragma once

#include "core/model/model.h"

namespace rulewright {

/// How to read a file that the model is to label.
[[nodiscard]] SheetOptions sheetOptionsFor(const Model& model, SheetOptions options = {});

/// The columns of the names that the model remembers. Where either file has no names, it is the column in the same
/// place, unless the text has clearly moved. Throws an Error where it cannot tell.
[[nodiscard]] std::vector<int> textColumnsFor(const Model& model, const Sheet& sheet, const Work& work = {});

/// With the other columns that the model reads. Throws an Error if one is missing.
[[nodiscard]] Documents documentsFor(const Model& model, const Sheet& sheet, const std::vector<int>& textColumns);

} // namespace rulewright
