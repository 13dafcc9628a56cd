#include "core/encode/word_piece.h"

#include "core/base/error.h"
#include "core/text/unicode.h"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace rulewright {
namespace {

constexpr std::array<std::string_view, 5> markers{"[CLS]", "[SEP]", "[UNK]", "[PAD]", "[MASK]"};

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

bool isIgnored(int code)
{
    const bool isControl = (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK)) != 0;
    return code == 0xFFFD || (isControl && code != '\t' && code != '\n' && code != '\r');
}

bool standsAlone(int code)
{
    return code < 0x80 ? u_isalnum(code) == 0 : u_ispunct(code) != 0;
}

void appendUtf8(std::string& text, int code)
{
    std::array<char, U8_MAX_LENGTH> bytes{};
    int length = 0;
    U8_APPEND_UNSAFE(bytes, length, code);
    text.append(bytes.data(), length);
}

} // namespace

WordPiece::WordPiece(const QByteArray& vocabulary, Options options, const QString& path)
    : m_options(options)
{
    for (const QByteArray& line : vocabulary.trimmed().split('\n')) {
        const int piece = m_pieces.add(line.trimmed().toStdString());
        m_lineOfPiece.resize(m_pieces.size());
        m_lineOfPiece[piece] = pieceCount();
        m_pieceOfLine.push_back(piece);
    }
    if (std::min({idOf("[CLS]"), idOf("[SEP]"), idOf("[UNK]")}) == Vocabulary::absent)
        throw Error(path, Tr::tr("this is not a WordPiece vocabulary with [CLS], [SEP] and [UNK]."));
}

std::vector<int> WordPiece::tokenise(std::string_view text) const
{
    const std::size_t room = m_options.mostTokens - 1;
    std::vector ids{idOf("[CLS]")};
    std::string word;
    for (std::size_t at = 0; at < text.size() && ids.size() < room;) {
        if (const std::string_view marker = markerAtStartOf(text.substr(at)); !marker.empty()) {
            endWord(word, ids);
            ids.push_back(idOf(marker));
            at += marker.size();
            continue;
        }
        const auto [code, bytes] = characterAt(text, at);
        addCharacter(code, word, ids);
        at += bytes;
    }
    endWord(word, ids);
    ids.resize(std::min(ids.size(), room));
    ids.push_back(idOf("[SEP]"));
    return ids;
}

bool WordPiece::isMarker(std::string_view piece)
{
    return std::ranges::count(markers, piece) > 0;
}

bool WordPiece::knowsAWordOf(std::string_view text) const
{
    const std::vector<int> ids = tokenise(text);
    const auto pieceAt = [&](std::size_t place) { return m_pieces[m_pieceOfLine[ids[place]]]; };
    for (std::size_t place = 1; place + 1 < ids.size(); ++place) {
        const std::string_view piece = pieceAt(place);
        const bool isWholeWord = !piece.starts_with("##") && !pieceAt(place + 1).starts_with("##");
        if (!isMarker(piece) && !piece.empty()
            && (meaningfulCharacters(piece) >= (isWholeWord ? 2 : 3) || isWordAlone(characterAt(piece, 0).code)))
            return true;
    }
    return false;
}

int WordPiece::idOf(std::string_view piece) const
{
    const int found = m_pieces.find(piece);
    return found == Vocabulary::absent ? found : m_lineOfPiece[found];
}

std::string_view WordPiece::markerAtStartOf(std::string_view text) const
{
    const auto* found = std::ranges::find_if(markers, [&](std::string_view marker) {
        return text.front() == '[' && text.starts_with(marker) && idOf(marker) != Vocabulary::absent;
    });
    return found == markers.end() ? std::string_view() : *found;
}

void WordPiece::addCharacter(int code, std::string& word, std::vector<int>& ids) const
{
    if (isIgnored(code))
        return;
    if (u_isUWhiteSpace(code) != 0)
        return endWord(word, ids);
    if (code < 0x80)
        return addNormalised(m_options.lowerCase ? u_tolower(code) : code, word, ids);

    icu::UnicodeString parts(code);
    UErrorCode status = U_ZERO_ERROR;
    if (m_options.stripAccents)
        icu::Normalizer2::getNFDInstance(status)->getDecomposition(code, parts);
    if (m_options.lowerCase)
        parts.toLower(icu::Locale::getRoot());
    for (int at = 0; at < parts.length(); at = parts.moveIndex32(at, 1)) {
        if (!m_options.stripAccents || u_charType(parts.char32At(at)) != U_NON_SPACING_MARK)
            addNormalised(parts.char32At(at), word, ids);
    }
}

void WordPiece::addNormalised(int code, std::string& word, std::vector<int>& ids) const
{
    const bool alone = standsAlone(code) || (m_options.isolateIdeographs && code >= 0x80 && isIdeograph(code));
    if (alone)
        endWord(word, ids);
    appendUtf8(word, code);
    if (alone)
        endWord(word, ids);
}

void WordPiece::endWord(std::string& word, std::vector<int>& ids) const
{
    constexpr int mostCharacters = 100;
    const std::size_t before = ids.size();
    bool known = std::ranges::count_if(word, startsCharacter) <= mostCharacters;
    for (std::size_t prefix = 0; known && word.size() > prefix; prefix = 2) {
        std::size_t end = word.size();
        while (end > prefix && m_pieces.find({word.data(), end}) == Vocabulary::absent)
            --end;
        known = end > prefix;
        ids.push_back(idOf({word.data(), end}));
        word.replace(0, end, "##");
    }
    if (!known) {
        ids.resize(before);
        ids.push_back(idOf("[UNK]"));
    }
    word.clear();
}

} // namespace rulewright
