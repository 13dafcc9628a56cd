#pragma once

#include "core/rules/rule_set.h"

namespace rulewright {

enum class CodeLanguage { Python, Cpp, Sql };

/// In the order of the enumeration.
[[nodiscard]] QStringList codeLanguageIds();

/// Code that makes the same choices. Names appear in it only as literals or quoted identifiers.
[[nodiscard]] QString toCode(const RuleSet& rules, CodeLanguage language);

} // namespace rulewright
