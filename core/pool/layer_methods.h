#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

/// A method on an encoder's layers, by an id such as "accurate-layers" or "fast-guided:depth4:tokens64". Null if the
/// id is of no such method. Throws an Error if it is, but for an option.
[[nodiscard]] const Method* findLayerMethod(const QString& id);

/// Those that pools list.
[[nodiscard]] Methods usualLayerMethods();
/// Those that read the names of classes, and no label.
[[nodiscard]] Methods nameMethods();

} // namespace rulewright
