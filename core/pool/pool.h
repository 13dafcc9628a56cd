#pragma once

#include "core/learn/representation.h"
#include "core/pool/recipe.h"

namespace rulewright {

enum class Pool { Thesis, Ehhr, Extended };

/// The thesis's 60 are in the order of its Table 3.3.
[[nodiscard]] const Recipes& recipesOf(Pool pool);
/// Pool after pool, without the points of grids.
[[nodiscard]] const Recipes& allRecipes();

/// Null if there is none. Each method is a recipe too, and so is each point of a grid.
[[nodiscard]] const Recipe* findRecipe(const QString& id);
[[nodiscard]] const Method* findMethod(const QString& id);
/// These throw an Error that names the nearest id if there is none.
[[nodiscard]] const Recipe& requireRecipe(const QString& id);
[[nodiscard]] const Method& requireMethod(const QString& id);

/// Reads "METHOD", "2 METHOD + METHOD" or "fit METHOD + METHOD". Throws an Error that says what is wrong.
[[nodiscard]] Recipe defineRecipe(const QString& id, const QString& definition);

/// The readable name, or the id itself for a method from elsewhere.
[[nodiscard]] QString methodName(const QString& id);

/// A method from elsewhere is a family of its own.
[[nodiscard]] QString methodFamily(const QString& id);
[[nodiscard]] QString familyName(const QString& family);

/// Those whose whole id matches a regular expression. Throws an Error if it is invalid or none does.
[[nodiscard]] Recipes matchRecipes(const QString& pattern, Recipes recipes = allRecipes());

} // namespace rulewright
