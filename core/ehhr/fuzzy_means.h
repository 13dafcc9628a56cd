#pragma once

#include <span>
#include <vector>

namespace rulewright {

/// The rising centres of fuzzy c-means (Bezdek, 1981) with a fuzzifier of 2. They start evenly spread over the values.
[[nodiscard]] std::vector<double> fuzzyCentres(std::span<const double> values, int count);

/// How much a value belongs to each centre. The shares sum to 1.
[[nodiscard]] std::vector<double> memberships(double value, std::span<const double> centres);

} // namespace rulewright
