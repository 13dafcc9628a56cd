#include "core/encode/tokenise/unigram.h"
#include "core/text/unicode.h"
#include <algorithm>
#include <cmath>
#include <unicode/uchar.h>

namespace rulewright {

Unigram::Unigram(PieceList pieces, std::vector<double> scores, int unknown, Spaces spaces)
    : PieceModel(std::move(pieces))
    , m_scores(std::move(scores))
    , m_unknown(unknown)
    , m_unknownScore(std::ranges::min(m_scores) - 10)
    , m_spaces(spaces)
{
}

void Unigram::cut(std::string_view text, std::size_t enough, Tokens& ids) const
{
    std::string word;
    for (std::size_t at = 0; at < text.size() && ids.size() < enough;) {
        const auto [code, bytes] = characterAt(text, at);
        const std::string_view character = text.substr(at, bytes);
        const bool isDropped = m_spaces == Spaces::Collapsed && u_isUWhiteSpace(code) != 0;
        const bool isBreak = isDropped || code == ' ' || character == wordMark;
        if (isBreak)
            cutWord(std::exchange(word, {}), ids);
        if (word.empty() && !isDropped)
            word = wordMark;
        if (!isBreak)
            word += character;
        at += bytes;
    }
    cutWord(word, ids);
}

void Unigram::cutWord(std::string_view word, Tokens& ids) const
{
    struct Path {
        double score = -std::numeric_limits<double>::infinity();
        std::size_t start = 0; ///< Of its last piece.
        int id = 0;
    };
    std::vector<Path> best(word.size() + 1);
    best.front().score = 0.0;
    for (std::size_t start = 0; start < word.size();) {
        const std::size_t second = start + characterAt(word, start).bytes;
        const std::size_t last = std::min(word.size(), std::max(second, start + pieces().longest()));
        for (std::size_t end = second; end <= last; ++end) {
            const bool isWhole = end == word.size() || startsCharacter(word[end]);
            const int id = isWhole ? pieces().idOf(word.substr(start, end - start)) : Vocabulary::absent;
            if (id == Vocabulary::absent && end != second)
                continue;
            const double score = best[start].score + (id == Vocabulary::absent ? m_unknownScore : m_scores[id]);
            if (score > best[end].score)
                best[end] = {score, start, id == Vocabulary::absent ? m_unknown : id};
        }
        start = second;
    }
    Tokens backwards;
    for (std::size_t end = word.size(); end > 0; end = best[end].start) {
        if (best[end].id != m_unknown || backwards.empty() || backwards.back() != m_unknown)
            backwards.push_back(best[end].id);
    }
    ids.insert(ids.end(), backwards.rbegin(), backwards.rend());
}

} // namespace rulewright
