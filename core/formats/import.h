#pragma once

#include "core/formats/sheet.h"

namespace rulewright {

/// The one way in for every table. The format is told by content, not by name, and any text format may be gzipped.
[[nodiscard]] Sheet readSheet(const QString& path, const SheetOptions& options = {}, const Work& work = {});

} // namespace rulewright
