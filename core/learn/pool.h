#pragma once

#include "core/learn/blender.h"
#include "core/learn/representation.h"

namespace rulewright {

using Methods = std::vector<const Method*>;

enum class Pool { Thesis, Ehhr, Extended };

/// The thesis's 60 are in the order of its Table 3.3.
[[nodiscard]] const Methods& methodsOf(Pool pool);
/// Pool after pool, without the points of grids.
[[nodiscard]] const Methods& allMethods();

/// The blend of whatever a training tried, with weights from its validation. No pool lists it.
[[nodiscard]] const Method& fittedBlend();

/// The methods that have to be fitted for these: each blend's parts, and any other method itself. None repeats.
[[nodiscard]] Methods partsOf(const Methods& methods);
[[nodiscard]] Blender blenderOf(const Method& blend);
/// Whether all its parts can cross-fit, and so have margins.
[[nodiscard]] bool isBlendable(const Method& method);

/// Calls `visit` for each representation in turn, with the places of the methods that read it. Encoders come last.
void forEachInput(const Methods& parts, const Work& work,
                  const std::function<void(const Representation&, const std::vector<int>& places, const Work&)>& visit);

[[nodiscard]] bool needsEncoder(const Method& method);
/// Whether the encoder that it needs, if any, is at hand.
[[nodiscard]] bool isAvailable(const Method& method, const Settings& settings);
[[nodiscard]] Methods availableAmong(Methods methods, const Settings& settings);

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
[[nodiscard]] Methods matchMethods(const QString& pattern, Methods methods = allMethods());

} // namespace rulewright
