#pragma once

#include "core/model/model.h"

/// The .rwmodel format, which docs/formats.md describes.
namespace rulewright {

[[nodiscard]] QByteArray encodeModel(const Model& model);

/// Checks every field. `path` is only for messages.
[[nodiscard]] Model decodeModel(const QByteArray& bytes, const QString& path);

[[nodiscard]] Model loadModel(const QString& path, const Work& work = {});

} // namespace rulewright
