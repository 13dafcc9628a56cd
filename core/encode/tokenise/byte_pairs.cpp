#include "core/encode/tokenise/byte_pairs.h"
#include "core/base/tr.h"
#include "core/encode/tokenise/normalisers.h"
#include <QRegularExpression>
#include <numeric>
#include <queue>

namespace rulewright {
namespace {

std::int64_t keyOfPair(int left, int right)
{
    return std::int64_t{left} * PieceList::mostPieces + right;
}

} // namespace

BytePairs::BytePairs(PieceList pieces, bool addsSpace)
    : PieceModel(std::move(pieces))
    , m_addsSpace(addsSpace)
{
}

std::string BytePairs::bytesOf(QStringView spelling)
{
    // The bytes that Latin-1 cannot print are spelled from U+0100 on: 0 to 32, 127 to 160, and 173.
    std::string bytes;
    for (const QChar character : spelling) {
        const int place = character.unicode() - 0x100;
        bytes += static_cast<char>(place < 0         ? character.unicode()
                                       : place <= 32 ? place
                                       : place <= 66 ? place + 94
                                                     : 173);
    }
    return bytes;
}

void BytePairs::addMerge(const std::string& left, const std::string& right)
{
    const std::array ids{pieces().idOf(left), pieces().idOf(right), pieces().idOf(left + right)};
    if (std::ranges::min(ids) == Vocabulary::absent)
        throw std::out_of_range("BytePairs: no such piece");
    m_merges.try_emplace(keyOfPair(ids[0], ids[1]), Merge{static_cast<int>(m_merges.size()), ids[2]});
}

void BytePairs::cut(std::string_view text, std::size_t enough, Tokens& ids) const
{
    // GPT-2's pattern. PCRE's own \s would take U+180E too.
    static const QRegularExpression words(
        uR"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^%1\p{L}\p{N}]+|[%1]+(?![^%1])|[%1]+)"_s.arg(
            uR"(\t-\r\x{85}\p{Z})"));
    auto matches =
        words.globalMatch((m_addsSpace && !text.starts_with(' ') ? u" "_s : QString()) + withEveryCharacter(text));
    while (ids.size() < enough && matches.hasNext())
        cutWord(matches.next().captured().toStdString(), ids);
}

const BytePairs::Merge* BytePairs::mergeOf(int left, int right) const
{
    const auto found = m_merges.find(keyOfPair(left, right));
    return found == m_merges.end() || std::min(left, right) == Vocabulary::absent ? nullptr : &found->second;
}

void BytePairs::cutWord(std::string_view word, Tokens& ids) const
{
    // A linked list, in which a piece that was merged into its left neighbour is absent.
    Tokens symbols;
    for (const char byte : word)
        symbols.push_back(pieces().idOf({&byte, 1}));
    std::erase(symbols, Vocabulary::absent);
    const auto size = static_cast<int>(symbols.size());
    std::vector<int> next(size);
    std::vector<int> previous(size + 1);
    std::iota(next.begin(), next.end(), 1);
    std::iota(previous.begin(), previous.end(), -1);

    const auto mergeAt = [&](int place) {
        return place < 0 || next[place] == size ? nullptr : mergeOf(symbols[place], symbols[next[place]]);
    };
    using RankAndPlace = std::pair<int, int>;
    std::priority_queue<RankAndPlace, std::vector<RankAndPlace>, std::greater<>> queue;
    const auto offer = [&](int place) {
        if (const Merge* merge = mergeAt(place))
            queue.emplace(merge->rank, place);
    };
    for (int place = 0; place < size; ++place)
        offer(place);
    while (!queue.empty()) {
        const auto [rank, place] = queue.top();
        queue.pop();
        const Merge* merge = mergeAt(place);
        if (merge == nullptr || merge->rank != rank)
            continue;
        symbols[place] = merge->id;
        symbols[next[place]] = Vocabulary::absent;
        next[place] = next[next[place]];
        previous[next[place]] = place;
        offer(previous[place]);
        offer(place);
    }
    std::ranges::remove_copy(symbols, std::back_inserter(ids), Vocabulary::absent);
}

} // namespace rulewright
