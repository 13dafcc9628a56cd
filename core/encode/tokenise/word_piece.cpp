#include "core/encode/tokenise/word_piece.h"
#include "core/text/unicode.h"
#include <algorithm>
#include <array>
#include <unicode/uchar.h>

namespace rulewright {
namespace {

bool isIdeograph(int code)
{
    // These are Hugging Face's ranges, whose sixth starts a little late.
    constexpr std::array<std::pair<int, int>, 7> blocks{{{0x3400, 0x4DBF},
                                                         {0x4E00, 0x9FFF},
                                                         {0xF900, 0xFAFF},
                                                         {0x20000, 0x2A6DF},
                                                         {0x2A700, 0x2B81F},
                                                         {0x2B920, 0x2CEAF},
                                                         {0x2F800, 0x2FA1F}}};
    return std::ranges::any_of(blocks, [=](const auto& block) { return code >= block.first && code <= block.second; });
}

bool standsAlone(int code)
{
    return code < 0x80 ? u_isalnum(code) == 0 : u_ispunct(code) != 0;
}

} // namespace

WordPiece::WordPiece(PieceList pieces, int unknown, bool isolatesIdeographs)
    : PieceModel(std::move(pieces))
    , m_unknown(unknown)
    , m_isolatesIdeographs(isolatesIdeographs)
{
}

void WordPiece::cut(std::string_view text, std::size_t enough, Tokens& ids) const
{
    std::string word;
    for (std::size_t at = 0; at < text.size() && ids.size() < enough;) {
        const auto [code, bytes] = characterAt(text, at);
        const bool isSpace = u_isUWhiteSpace(code) != 0;
        const bool alone = isSpace || standsAlone(code) || (m_isolatesIdeographs && code >= 0x80 && isIdeograph(code));
        if (alone)
            endWord(word, ids);
        if (!isSpace)
            word += text.substr(at, bytes);
        if (alone)
            endWord(word, ids);
        at += bytes;
    }
    endWord(word, ids);
}

void WordPiece::endWord(std::string& word, Tokens& ids) const
{
    constexpr int mostCharacters = 100;
    const std::size_t before = ids.size();
    bool known = std::ranges::count_if(word, startsCharacter) <= mostCharacters;
    for (std::size_t prefix = 0; known && word.size() > prefix; prefix = 2) {
        std::size_t end = word.size();
        while (end > prefix && pieces().idOf({word.data(), end}) == Vocabulary::absent)
            --end;
        known = end > prefix;
        ids.push_back(pieces().idOf({word.data(), end}));
        word.replace(0, end, "##");
    }
    if (!known) {
        ids.resize(before);
        ids.push_back(m_unknown);
    }
    word.clear();
}

} // namespace rulewright
