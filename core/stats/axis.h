#pragma once

#include <span>
#include <vector>

namespace rulewright {

/// A scale that suits some values: logarithmic where they are skewed, with room for zero and below, and no longer than
/// the bulk of them needs. Outliers lie beyond its ends.
class Axis {
public:
    Axis() = default;
    explicit Axis(std::span<const double> values);

    /// From 0 to 1 within the axis.
    [[nodiscard]] double shareOf(double value) const { return (bent(value) - m_from) / (m_to - m_from); }
    [[nodiscard]] double valueAt(double share) const;
    /// With as many digits as a mouse can tell apart.
    [[nodiscard]] double roundValueAt(double share) const;
    /// About that many round values.
    [[nodiscard]] std::vector<double> ticks(int count) const;
    /// In bins of equal width on the axis. The first and the last take the outliers.
    [[nodiscard]] std::vector<int> counts(std::span<const double> values, int bins) const;

private:
    [[nodiscard]] double bent(double value) const;

    double m_unit = 0.0; ///< Sizes above it are logarithmic. It is 0 on a straight axis.
    double m_from = 0.0;
    double m_to = 1.0;
};

} // namespace rulewright
