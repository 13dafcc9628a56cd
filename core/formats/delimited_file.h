#pragma once

#include "core/formats/delimited.h"

namespace rulewright {

/// A file of more than this is worth reading in parts, each about this large.
constexpr qsizetype streamedPartBytes = 4 << 20;

/// The start of a large file that is all UTF-8 text, up to the end of a line. Empty for any other file.
[[nodiscard]] std::string startOfLargeText(const QString& path, const Work& work);

/// Parses such a file in parts that end between records. It ends after a fault, or when `take` returns false.
/// A part's lines count from its own start, and `done` is the share of the file up to its end.
void parseFileInParts(const QString& path, Dialect dialect, const Work& work,
                      const std::function<bool(Parsed& part, int linesBefore, double done)>& take);

} // namespace rulewright
