#pragma once

#include "core/formats/sheet.h"

namespace rulewright {

/// The one way in for every table. The format is told by content, not by name, and any text format may be gzipped.
[[nodiscard]] Sheet readSheet(const QString& path, const SheetOptions& options = {}, const Work& work = {});

/// The same rows, a few megabytes at a time if the file is delimited text in UTF-8, and else all at once.
/// The first part has the warnings. A fault late in the file shows only after the parts before it.
void streamSheet(const QString& path, const SheetOptions& options, const Work& work, const SheetSink& take);

} // namespace rulewright
