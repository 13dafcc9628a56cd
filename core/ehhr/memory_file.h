#pragma once

#include "core/ehhr/memory.h"

namespace rulewright {

/// The JSON format that docs/formats.md describes.
[[nodiscard]] QByteArray encodeMemory(const Memory& memory);
/// Checks every field. `path` is only for messages.
[[nodiscard]] Memory decodeMemory(const QByteArray& json, const QString& path);
[[nodiscard]] Memory readMemory(const QString& path);

[[nodiscard]] QString shippedMemoryPath(EhhrInput input);
/// The results table that both shipped memories were fitted on.
[[nodiscard]] QString shippedEhhrTablePath();

/// Adds a dataset to the memory as its file has it now. Processes that do so at once take turns.
void rememberInFile(const QString& path, const QString& dataset, const FeatureValues& values);

} // namespace rulewright
