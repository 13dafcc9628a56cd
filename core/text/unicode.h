#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace rulewright {

[[nodiscard]] constexpr bool isAscii(char byte)
{
    return static_cast<unsigned char>(byte) < 0x80;
}

[[nodiscard]] constexpr char asciiLowerCase(char byte)
{
    return static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte);
}

[[nodiscard]] constexpr bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80;
}

struct Character {
    int code = 0;
    int bytes = 0;
};

/// In the middle of a character it is U+FFFD.
[[nodiscard]] Character characterAt(std::string_view utf8, std::size_t at);

/// Whether the character belongs to a word: a letter, or a mark that does more than say how to draw an emoji.
[[nodiscard]] bool isLetterOrMark(int code);

/// An ideograph, a syllable of Hangul or an emoji.
[[nodiscard]] bool isWordAlone(int code);
/// Counts the letters, digits and emoji.
[[nodiscard]] int meaningfulCharacters(std::string_view utf8);

/// In lower case and composed form (NFC).
[[nodiscard]] std::string lowerCase(std::string_view utf8);

[[nodiscard]] bool holdsUnspacedScript(std::string_view utf8);

/// Cuts a run of letters from a script that is written without spaces, by ICU's dictionaries.
void forEachUnspacedWord(std::string_view letters, const std::function<void(std::string_view word)>& take);

} // namespace rulewright
