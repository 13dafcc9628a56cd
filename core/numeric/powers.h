#pragma once

#include <array>

namespace rulewright {

// How the vector loops raise 2 to a power: the whole part goes into the exponent's bits.

constexpr int mantissaBits = 23;
/// Adding it to a float leaves the nearest whole number in the lowest bits.
constexpr float wholeRounder = 0x1.8p23F;
/// A Chebyshev fit of 2ˣ from −½ to ½, within 3 parts in 10⁷. The highest power comes first.
constexpr std::array powerOfFraction{0.00133813025F, 0.00966636852F, 0.0555038101F, 0.24022349F, 0.693147181F, 1.0F};

} // namespace rulewright
