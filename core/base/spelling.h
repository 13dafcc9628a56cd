#pragma once

#include <QStringList>

namespace rulewright {

/// The name that the fewest edits turn `typed` into, whatever the letter case. The first one wins a tie.
[[nodiscard]] QString nearestName(const QString& typed, const QStringList& names);

/// Users' text as one short line, for use inside a message.
[[nodiscard]] QString excerpt(const QString& text, int maxLength = 40);

} // namespace rulewright
