#pragma once

#include <string_view>

namespace rulewright {

/// One more than the en_US hyphenation points of a lower-case word, with at least two letters on each side.
[[nodiscard]] int syllableCount(std::string_view word);

} // namespace rulewright
