#pragma once

#include "core/base/random.h"
#include "core/base/texts.h"

namespace rulewright {

/// The share of words that are English stop words or in WordNet, in a sample of the texts.
[[nodiscard]] double englishShare(const Texts& texts);

/// Informal English has a share of 0.7 or more, and its neighbours among languages have under 0.4.
[[nodiscard]] inline bool isEnglish(const Texts& texts)
{
    return englishShare(texts) > 0.5;
}

/// Texts in random order, until they have this many bytes.
[[nodiscard]] Texts sampleOfTexts(const Texts& texts, std::size_t bytes, Random random);

} // namespace rulewright
