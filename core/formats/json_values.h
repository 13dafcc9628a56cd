#pragma once

#include "core/base/work.h"

#include <rapidjson/document.h>

#include <span>

namespace rulewright {

/// Its numbers keep their spelling, so they are read through cellOf().
using JsonValue = rapidjson::Value;

/// Calls `take` with each value of a text and its line. Comment lines and Markdown fences may stand between them.
void forEachJsonValue(const QString& path, std::string_view text, const Work& work,
                      const std::function<void(const JsonValue& value, int line, bool isAlone)>& take);

/// Null if `object` is none, or lacks the key.
[[nodiscard]] const JsonValue& memberOf(const JsonValue& object, const char* key);
/// Empty if `list` is none.
[[nodiscard]] std::span<const JsonValue> itemsOf(const JsonValue& list);
[[nodiscard]] std::string_view keyOf(const JsonValue::Member& member);

/// A text or a number as it is, a list of one as its item, and anything larger as JSON.
[[nodiscard]] std::string cellOf(const JsonValue& value);

} // namespace rulewright
