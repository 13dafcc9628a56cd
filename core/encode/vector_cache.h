#pragma once

#include "core/encode/encoder.h"

namespace rulewright {

/// As Encoder::encode(), but rounded to 16 bits, and from the user's cache folder where it has them.
/// The cache holds hashes and vectors, never texts, and only the user can read it. If it fails, work is only slower.
[[nodiscard]] std::vector<float> cachedVectors(const Encoder& encoder, const Texts& texts, const Work& work);

[[nodiscard]] qint64 cachedVectorBytes();
void clearCachedVectors();

} // namespace rulewright
