#pragma once

#include "core/encode/encoder.h"
#include "core/numeric/dense.h"

namespace rulewright {

/// Receives a text's number, and a vector for each layer of the pass.
using VectorSink = std::function<void(int text, ConstView layers)>;

/// As Encoder::encode(), but rounded to 16 bits, and from the user's cache folder where that has them from a pass at
/// least as deep. The cache holds hashes and vectors, never texts, and only the user can read it. If it fails, work is
/// only slower.
void forEachCachedVector(const Encoder& encoder, Pass pass, const Texts& texts, const Work& work,
                         const VectorSink& take);
[[nodiscard]] qint64 cachedVectorBytes();
void clearCachedVectors();

} // namespace rulewright
