#pragma once

#include "core/base/random.h"
#include "core/base/texts.h"

namespace rulewright {

/// The share of words that are English stop words or in WordNet, in a sample of the texts.
[[nodiscard]] double englishShare(const Texts& texts);

/// English corpora have a share of 0.58 or more even if stemmed, and German and Spanish ones under 0.2.
[[nodiscard]] inline bool isEnglish(const Texts& texts)
{
    return englishShare(texts) > 0.5;
}

/// Texts in random order, until they have this many bytes.
[[nodiscard]] Texts sampleOfTexts(const Texts& texts, std::size_t bytes, Random random);

} // namespace rulewright
