#pragma once

#include "core/base/texts.h"

namespace rulewright {

/// About how many tokens an encoder would read, with at most `mostOfEach` of a text. It needs no vocabulary.
[[nodiscard]] double estimatedTokens(const Texts& texts, int mostOfEach);

} // namespace rulewright
