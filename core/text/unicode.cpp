#include "core/text/unicode.h"

#include "core/base/plain_form.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace rulewright {

Character characterAt(std::string_view utf8, std::size_t at)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(utf8.data() + at);
    const auto available = static_cast<int>(std::min<std::size_t>(U8_MAX_LENGTH, utf8.size() - at));
    Character character;
    U8_NEXT_OR_FFFD(bytes, character.bytes, available, character.code);
    return character;
}

bool isLetterOrMark(int code)
{
    return (U_GET_GC_MASK(code) & (U_GC_L_MASK | U_GC_M_MASK)) != 0
        && u_hasBinaryProperty(code, UCHAR_VARIATION_SELECTOR) == 0;
}

bool isWordAlone(int code)
{
    return u_hasBinaryProperty(code, UCHAR_IDEOGRAPHIC) != 0 || ublock_getCode(code) == UBLOCK_HANGUL_SYLLABLES
        || u_hasBinaryProperty(code, UCHAR_EXTENDED_PICTOGRAPHIC) != 0;
}

int meaningfulCharacters(std::string_view utf8)
{
    int count = 0;
    for (std::size_t at = 0; at < utf8.size();) {
        const auto [code, bytes] = characterAt(utf8, at);
        count += u_isalnum(code) != 0 || isWordAlone(code) ? 1 : 0;
        at += bytes;
    }
    return count;
}

std::string lowerCase(std::string_view utf8)
{
    std::string lower;
    if (isAscii(utf8)) {
        lower = utf8;
        for (char& byte : lower)
            byte = asciiLowerCase(byte);
        return lower;
    }
    UErrorCode status = U_ZERO_ERROR;
    return icu::Normalizer2::getNFCInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(utf8).toLower(icu::Locale::getRoot()), status)
        .toUTF8String(lower);
}

bool holdsUnspacedScript(std::string_view utf8)
{
    for (std::size_t at = 0; at < utf8.size();) {
        const auto [code, bytes] = characterAt(utf8, at);
        const int breaking = u_getIntPropertyValue(code, UCHAR_LINE_BREAK);
        if (breaking == U_LB_IDEOGRAPHIC || breaking == U_LB_COMPLEX_CONTEXT
            || breaking == U_LB_CONDITIONAL_JAPANESE_STARTER)
            return true;
        at += bytes;
    }
    return false;
}

void forEachUnspacedWord(std::string_view letters, const std::function<void(std::string_view)>& take)
{
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    const icu::LocalUTextPointer text(utext_openUTF8(nullptr, letters.data(), std::ssize(letters), &status));
    breaks->setText(text.getAlias(), status);
    for (int begin = breaks->first(), end = breaks->next(); end != icu::BreakIterator::DONE;
         begin = std::exchange(end, breaks->next()))
        take(letters.substr(begin, end - begin));
}

} // namespace rulewright
