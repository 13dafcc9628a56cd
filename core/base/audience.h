#pragma once

#include <QString>

namespace rulewright {

/// From now on, messages name the library's parameters, and not the command line's options or the window's menus.
void addressProgrammers();

/// The one of two wordings that suits whoever reads the messages. Those for programmers are in English.
[[nodiscard]] QString byAudience(const QString& forUsers, const QString& forProgrammers);

} // namespace rulewright
