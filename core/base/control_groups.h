#pragma once

#include <QString>

#include <limits>

namespace rulewright {

/// The tightest limits of this process's control groups and of all the groups above them.
struct GroupLimits {
    double memoryBytes = std::numeric_limits<double>::infinity();
    double processors = std::numeric_limits<double>::infinity(); ///< A quota of time, so it may be a fraction.

    /// Linux's versions 1 and 2. `root` stands before /proc and before each mount point.
    [[nodiscard]] static GroupLimits read(const QString& root);
    [[nodiscard]] static const GroupLimits& own();
};

} // namespace rulewright
