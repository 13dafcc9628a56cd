#pragma once

#include <QStringList>

namespace rulewright {

/// The codes of the languages that Rulewright speaks, English first.
[[nodiscard]] QStringList languageCodes();

/// One of those.
[[nodiscard]] QString spokenLanguage();

/// Makes the application speak the wanted language, or else the first of the system's that it can.
/// Call it before anything else, since the names of methods and meta-features are made once.
/// Numbers follow the system's region whatever the language.
void useLanguage(const QString& wanted = {});

} // namespace rulewright
