#include "core/text/tokens.h"

#include "core/base/texts.h"
#include "core/text/unicode.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace rulewright {
namespace {

struct Glyph {
    enum Kind { Letter, Digit, Apostrophe, Space, Other };
    Kind kind = Space;
    int bytes = 1;

    [[nodiscard]] bool isInWord() const { return kind == Letter || kind == Digit; }
};

Glyph glyphAt(std::string_view text, std::size_t at)
{
    if (at >= text.size() || static_cast<unsigned char>(text[at]) <= ' ')
        return {};
    if (isAsciiLetter(text[at]))
        return {Glyph::Letter};
    const auto [code, bytes] = characterAt(text, at);
    if (isLetterOrMark(code))
        return {Glyph::Letter, bytes};
    if (u_isdigit(code) != 0)
        return {Glyph::Digit, bytes};
    if (code == '\'' || code == U'’')
        return {Glyph::Apostrophe, bytes};
    const bool unseen =
        u_isUWhiteSpace(code) != 0 || u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
    return {unseen ? Glyph::Space : Glyph::Other, bytes};
}

/// The length of the tag or character reference that the text starts with, or 0.
std::size_t markupLength(std::string_view text)
{
    constexpr std::size_t longestTag = 500;
    constexpr std::size_t longestReference = 10;
    const bool isTag = text.front() == '<';
    if (text.size() < 3 || (!isTag && text.front() != '&'))
        return 0;
    const bool opens = isAsciiLetter(text[1]) || text[1] == (isTag ? '/' : '#');
    const std::size_t end =
        text.substr(0, isTag ? longestTag : longestReference).find_first_of(isTag ? "<>" : "; &", 1);
    return opens && end != std::string_view::npos && text[end] == (isTag ? '>' : ';') ? end + 1 : 0;
}

} // namespace

void forEachToken(std::string_view text, const std::function<void(std::string_view, TokenKind)>& take)
{
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        Glyph glyph = glyphAt(text, at);
        if (!glyph.isInWord()) {
            at += glyph.bytes;
            if (glyph.kind != Glyph::Space)
                take(text.substr(begin, glyph.bytes), TokenKind::Symbol);
            continue;
        }
        bool hasLetter = false;
        bool ascii = true;
        while (glyph.isInWord() || (glyph.kind == Glyph::Apostrophe && glyphAt(text, at + glyph.bytes).isInWord())) {
            hasLetter = hasLetter || glyph.kind == Glyph::Letter;
            ascii = ascii && glyph.bytes == 1;
            at += glyph.bytes;
            glyph = glyphAt(text, at);
        }
        const std::string_view run = text.substr(begin, at - begin);
        if (!ascii && holdsUnspacedScript(run))
            forEachUnspacedWord(run, [&](std::string_view word) { take(word, TokenKind::Word); });
        else
            take(run, hasLetter ? TokenKind::Word : TokenKind::Number);
    }
}

std::string withoutHtml(std::string_view text)
{
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t markup = markupLength(text.substr(at));
        plain += markup > 0 ? ' ' : text[at];
        at += std::max<std::size_t>(markup, 1);
    }
    return plain;
}

} // namespace rulewright
