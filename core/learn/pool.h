#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

using Methods = std::vector<const Method*>;

/// Every method, the thesis's 60 in the order of its Table 3.3.
[[nodiscard]] const Methods& allMethods();

/// Null if there is none.
[[nodiscard]] const Method* findMethod(const QString& id);

/// Throws an Error that names the nearest id if there is none.
[[nodiscard]] const Method& requireMethod(const QString& id);

/// The readable name, or the id itself for a method from elsewhere.
[[nodiscard]] QString methodName(const QString& id);

/// A method from elsewhere is a family of its own.
[[nodiscard]] QString methodFamily(const QString& id);
[[nodiscard]] QString familyName(const QString& family);

[[nodiscard]] QStringList idsOf(const Methods& methods);

/// The methods whose whole id matches a regular expression. Throws an Error if it is invalid or none does.
[[nodiscard]] Methods matchMethods(const QString& pattern);

} // namespace rulewright
