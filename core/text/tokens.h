#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace rulewright {

enum class TokenKind { Word, Number, Symbol };

/// Calls `take` with all of a text but its spaces, as it is written. A word is a run of letters, marks and digits,
/// joined by inner apostrophes, and a number is one with no letter. Any other character is a symbol of its own.
void forEachToken(std::string_view text, const std::function<void(std::string_view token, TokenKind kind)>& take);

/// With a space in place of each HTML tag and character reference.
[[nodiscard]] std::string withoutHtml(std::string_view text);

} // namespace rulewright
