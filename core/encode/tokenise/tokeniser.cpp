#include "core/encode/tokenise/tokeniser.h"
#include "core/text/unicode.h"
#include <algorithm>
#include <unicode/uchar.h>

namespace rulewright {
namespace {

/// The longest that the text starts with.
const AddedToken* tokenAtStartOf(std::string_view text, std::span<const AddedToken> tokens)
{
    const AddedToken* longest = nullptr;
    for (const AddedToken& token : tokens) {
        if (text.front() == token.spelling.front() && text.starts_with(token.spelling)
            && (longest == nullptr || token.spelling.size() > longest->spelling.size()))
            longest = &token;
    }
    return longest;
}

std::string_view withoutLastSpaces(std::string_view text)
{
    for (std::size_t at = text.size(); at-- > 0;) {
        if (!startsCharacter(text[at]))
            continue;
        if (u_isUWhiteSpace(characterAt(text, at).code) == 0)
            break;
        text = text.substr(0, at);
    }
    return text;
}

/// Adds the ids of the tokens, and hands what lies between them to `cut`.
void cutAround(std::span<const AddedToken> tokens, std::string_view text, std::size_t enough, Tokens& ids,
               const std::function<void(std::string_view)>& cut)
{
    for (std::size_t at = 0; at < text.size() && ids.size() < enough;) {
        const AddedToken* token = tokenAtStartOf(text.substr(at), tokens);
        if (token == nullptr) {
            ++at;
            continue;
        }
        const std::string_view before = text.substr(0, std::exchange(at, 0));
        if (const std::string_view kept = token->takesSpaceBefore ? withoutLastSpaces(before) : before; !kept.empty())
            cut(kept);
        ids.push_back(token->id);
        text.remove_prefix(before.size() + token->spelling.size());
        while (token->takesSpaceAfter && !text.empty() && u_isUWhiteSpace(characterAt(text, 0).code) != 0)
            text.remove_prefix(characterAt(text, 0).bytes);
    }
    if (!text.empty() && ids.size() < enough)
        cut(text);
}

} // namespace

int Tokeniser::idCount() const
{
    int count = std::max({model->pieces().size(), first + 1, last + 1});
    for (const auto* tokens : {&rawTokens, &normalisedTokens}) {
        for (const AddedToken& token : *tokens)
            count = std::max(count, token.id + 1);
    }
    return count;
}

std::string Tokeniser::normalised(std::string_view text) const
{
    std::string result(text);
    for (const Normaliser& normalise : normalisers)
        result = normalise(result);
    return result;
}

Tokens Tokeniser::piecesOf(std::string_view text, std::size_t most) const
{
    Tokens ids;
    cutAround(rawTokens, text, most, ids, [&](std::string_view raw) {
        cutAround(normalisedTokens, normalised(raw), most, ids,
                  [&](std::string_view words) { model->cut(words, most, ids); });
    });
    ids.resize(std::min(ids.size(), most));
    return ids;
}

bool Tokeniser::knowsAWordOf(std::string_view text) const
{
    constexpr std::size_t mostPieces = 512;
    const Tokens ids = piecesOf(text, mostPieces);
    const auto startsWordAt = [&](std::size_t place) {
        return place == 0 || place == ids.size() || model->startsWord(model->pieces()[ids[place]]);
    };
    for (std::size_t place = 0; place < ids.size(); ++place) {
        const std::string_view piece = model->pieces()[ids[place]];
        if (piece.empty() || std::ranges::count(rawTokens, ids[place], &AddedToken::id) > 0
            || std::ranges::count(normalisedTokens, ids[place], &AddedToken::id) > 0)
            continue;
        const bool isWholeWord = startsWordAt(place) && startsWordAt(place + 1);
        if (meaningfulCharacters(piece) >= (isWholeWord ? 2 : 3) || isWordAlone(characterAt(piece, 0).code))
            return true;
    }
    return false;
}

} // namespace rulewright
