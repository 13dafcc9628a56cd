#pragma once

#include <functional>
#include <string_view>

namespace rulewright {

/// Calls `take` with each word of a UTF-8 text, in lower case and in order. The view lasts only for the call.
///
/// A word is a run of 3 to 30 letters and combining marks, joined by inner hyphens. ICU cuts scripts that are
/// written without spaces, and their words may be shorter. A text with no letter at all gives its emoji instead.
/// Stop words are not dropped here.
void forEachWord(std::string_view text, const std::function<void(std::string_view word)>& take);

/// Whether a word from forEachWord() is among NLTK's English stop words.
[[nodiscard]] bool isStopWord(std::string_view word);

/// Whether the text has a word that is not a stop word.
[[nodiscard]] bool hasUsableWord(std::string_view text);

} // namespace rulewright
