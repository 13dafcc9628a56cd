#pragma once

#include "core/base/settings.h"
#include "core/dataset/label_cells.h"
#include "core/pool/pool.h"
#include "core/rules/rule_set.h"

/// Turns the names that a caller gives into what they stand for. Each throws an Error for a name that is unknown.
namespace rulewright {

/// One of the user's `own` recipes, a shipped one, or a method with options.
[[nodiscard]] Recipe recipeNamed(const QString& id, const Recipes& own = {});
/// A file, or "thesis".
[[nodiscard]] RuleSet rulesNamed(const QString& name);
/// As Settings::encoder takes it. It is looked for now, before any long work.
[[nodiscard]] QString encoderNamed(const QString& name);
/// "yes", "no", or what stands between several labels.
[[nodiscard]] LabelFormat labelFormatNamed(const QString& name);

/// In the order of the enumerations, and then "all".
[[nodiscard]] QStringList poolIds();
[[nodiscard]] QStringList featureSetIds();

[[nodiscard]] QStringList featuresOfSet(const QString& id);

struct PoolRequest {
    QString pool; ///< By default the thesis's, or all of them if there is a pattern.
    QString pattern; ///< For whole ids.
    Recipes own; ///< They take the place of the default pool.

    [[nodiscard]] Recipes recipes() const;
    /// The share of the documents that the pool's paper scores on.
    [[nodiscard]] double scoringShare() const;
};

/// Those of the `wanted` recipes whose encoders are installed, with a note on any others. If none is, it is all of
/// them, since fitting one says which encoder to get.
[[nodiscard]] Recipes runnableAmong(const Recipes& wanted, const Settings& settings, QStringList& notes);

} // namespace rulewright
