#pragma once

#include "core/solve/instance_set.h"

#include <QJsonObject>

namespace rulewright {

/// Where a set of instances comes from, in a form that a workspace or a lesson can keep.
struct InstanceSource {
    QString problem;
    QStringList origins; ///< A family's id, or a homework's path, or the paths of OR-Library files.

    /// The domain's first family.
    [[nodiscard]] static InstanceSource usualFor(const Domain& domain);
    [[nodiscard]] static InstanceSource from(const QJsonObject& object);
    [[nodiscard]] QJsonObject toObject() const;
    [[nodiscard]] InstancesPointer load(const Work& work = {}) const;

    bool operator==(const InstanceSource&) const = default;
};

} // namespace rulewright
