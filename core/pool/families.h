#pragma once

#include "core/pool/recipe.h"

namespace rulewright {

/// Each method that has a grid is followed by its points, whose ids add a colon and the setting.
[[nodiscard]] std::vector<Method> ehhrTfidfMethods();
[[nodiscard]] std::vector<Method> ehhrBertMethods();

[[nodiscard]] std::vector<Method> nGramMethods();
/// It reads a dataset's input columns, so it stands in no pool.
[[nodiscard]] const Method& columnsMethod();
[[nodiscard]] std::vector<Method> sentenceMethods();
[[nodiscard]] Recipes shippedBlends();

} // namespace rulewright
