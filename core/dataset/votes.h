#pragma once

#include "core/formats/sheet.h"

namespace rulewright {

/// The rows that count. Label Studio's flat exports have one for each annotator, of which the first with the
/// commonest answer stands for the task. A tie gives no row, and a warning.
[[nodiscard]] std::vector<int> decidingRows(const Sheet& sheet, int labelColumn, QStringList& warnings);

} // namespace rulewright
