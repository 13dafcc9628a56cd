#pragma once

#include <QStringList>

#include <functional>

namespace rulewright {

/// The name that the fewest edits turn `typed` into, whatever the letter case. The first one wins a tie.
[[nodiscard]] QString nearestName(const QString& typed, const QStringList& names);

/// Users' text as one short line, for use inside a message.
[[nodiscard]] QString excerpt(const QString& text, int maxLength = 40);

/// `wanted`, with a number after it if that is taken.
[[nodiscard]] QString freeName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);

} // namespace rulewright
