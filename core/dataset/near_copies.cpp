#include "core/dataset/near_copies.h"

#include "core/base/parallel.h"
#include "core/base/plain_form.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace rulewright {
namespace {

using Shingles = std::vector<std::uint32_t>;

constexpr int fewestShared = 4;
constexpr std::size_t anchorsOfText = 3;

/// These are 0 for what is no letter.
char32_t foldedLetter(char byte)
{
    return isAsciiLetter(byte) ? static_cast<unsigned char>(byte | 0x20) : 0;
}

char32_t foldedLetter(char32_t code)
{
    return QChar::isLetter(code) ? QChar::toCaseFolded(code) : 0;
}

/// The hashes of a text's first runs of three words. Each character of a script without spaces is a word.
void collectShinglesOf(const auto& text, Shingles& shingles)
{
    constexpr std::size_t mostShingles = 150;
    constexpr std::uint64_t odd = 0x9e3779b97f4a7c15ULL;
    constexpr char32_t firstIdeograph = 0x3040;
    std::array<std::uint64_t, 3> words{};
    const std::size_t end = shingles.size() + mostShingles;
    const auto endWord = [&] {
        if (words[0] != 0)
            shingles.push_back(static_cast<std::uint32_t>(((words[0] * odd + words[1]) * odd + words[2]) * odd >> 32));
        words = {words[1], words[2], 0};
    };
    for (std::size_t at = 0; at < text.size() && shingles.size() < end; ++at) {
        const char32_t letter = foldedLetter(text[at]);
        if (letter != 0)
            words[2] = (words[2] ^ letter) * 0x100000001b3ULL;
        if (words[2] != 0 && (letter == 0 || (letter >= firstIdeograph && letter < 0xac00)))
            endWord();
    }
    if (words[2] != 0)
        endWord();
}

void collectShingles(std::string_view text, Shingles& shingles)
{
    constexpr std::size_t mostBytes = 2000;
    text = text.substr(0, mostBytes);
    if (isAscii(text))
        collectShinglesOf(text, shingles);
    else
        collectShinglesOf(toQString(plainForm(text)).toStdU32String(), shingles);
}

/// The shingles of each group's first text, in blocks that threads fill side by side.
class ShingleLists {
public:
    ShingleLists(const Texts& texts, const DuplicateGroups& groups, const Work& work)
        : m_blocks((groups.size() + blockSize - 1) / blockSize)
        , m_lists(groups.size())
    {
        parallelFor(static_cast<int>(m_blocks.size()), work, [&](int block) {
            Shingles& shingles = m_blocks[block];
            std::vector<std::size_t> starts{0};
            for (int group = block * blockSize; group < std::min(groups.size(), (block + 1) * blockSize); ++group) {
                collectShingles(texts[groups[group].front()], shingles);
                starts.push_back(shingles.size());
            }
            for (std::size_t at = 0; at + 1 < starts.size(); ++at)
                m_lists[std::size_t(block) * blockSize + at] =
                    std::span(shingles).subspan(starts[at], starts[at + 1] - starts[at]);
        });
    }

    [[nodiscard]] std::vector<std::span<std::uint32_t>>& lists() { return m_lists; }

private:
    static constexpr int blockSize = 512;
    std::vector<Shingles> m_blocks;
    std::vector<std::span<std::uint32_t>> m_lists;
};

/// How often each shingle occurs. Those that share a slot are counted together, which only costs a comparison.
class ShingleCounts {
public:
    explicit ShingleCounts(const std::vector<std::span<std::uint32_t>>& lists)
    {
        const std::size_t total = std::transform_reduce(lists.begin(), lists.end(), std::size_t{1}, std::plus(),
                                                        [](const auto& list) { return list.size(); });
        m_counts.resize(std::min<std::size_t>(std::bit_ceil(4 * total), 1 << 27));
        for (const auto& list : lists) {
            for (const std::uint32_t shingle : list) {
                std::uint8_t& count = m_counts[shingle & (m_counts.size() - 1)];
                count += count < std::numeric_limits<std::uint8_t>::max() ? 1 : 0;
            }
        }
    }

    [[nodiscard]] int of(std::uint32_t shingle) const { return m_counts[shingle & (m_counts.size() - 1)]; }

private:
    std::vector<std::uint8_t> m_counts;
};

/// A name in a greeting and another in a signature can make up half the runs of a short message.
bool areNearCopies(std::span<const std::uint32_t> first, std::span<const std::uint32_t> second)
{
    std::size_t shared = 0;
    for (auto other = second.begin(); const std::uint32_t shingle : first) {
        other = std::lower_bound(other, second.end(), shingle);
        shared += other != second.end() && *other == shingle ? 1 : 0;
    }
    const auto [shorter, longer] = std::minmax({first.size(), second.size()});
    return shared >= fewestShared && 20 * shared >= 9 * shorter && 4 * shared >= longer;
}

/// Drops the shingles that are more than `usual`, and sorts the rest if enough recur for the text to have a copy.
/// Its anchors are then the lowest of those, and else 0.
std::array<std::uint32_t, anchorsOfText> reduceAndAnchor(std::span<std::uint32_t>& list, const ShingleCounts& counts,
                                                         int usual)
{
    const auto recurs = [&](std::uint32_t shingle) { return counts.of(shingle) > 1; };
    const auto isUsual = [&](std::uint32_t shingle) { return counts.of(shingle) > usual; };
    list = {list.begin(), std::remove_if(list.begin(), list.end(), isUsual)};
    std::array<std::uint32_t, anchorsOfText> anchors{};
    if (std::ranges::count_if(list, recurs) < std::max<std::ptrdiff_t>(fewestShared, std::ssize(list) / 4))
        return anchors;
    std::ranges::sort(list);
    list = {list.begin(), std::unique(list.begin(), list.end())};
    for (std::size_t at = 0, found = 0; at < list.size() && found < anchorsOfText; ++at) {
        if (recurs(list[at]))
            anchors[found++] = list[at];
    }
    return anchors;
}

/// Union and find. A chain of likenesses could join half a corpus, so no set grows past a size.
class CopySets {
public:
    CopySets(int count, int largest)
        : m_leaders(count)
        , m_sizes(count, 1)
        , m_largest(largest)
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
    }

    int leaderOf(int member)
    {
        while (m_leaders[member] != member)
            member = m_leaders[member] = m_leaders[m_leaders[member]];
        return member;
    }

    void join(int first, int second)
    {
        const auto [leader, other] = std::minmax({leaderOf(first), leaderOf(second)});
        if (leader != other && m_sizes[leader] + m_sizes[other] <= m_largest) {
            m_leaders[other] = leader;
            m_sizes[leader] += m_sizes[other];
        }
    }

private:
    std::vector<int> m_leaders;
    std::vector<int> m_sizes;
    int m_largest;
};

} // namespace

std::vector<int> nearCopyLeaders(const Texts& texts, const DuplicateGroups& groups, const Work& work)
{
    ShingleLists shingles(texts, groups, work.quiet());
    auto& lists = shingles.lists();
    const ShingleCounts counts(lists);
    const int usual = std::clamp(groups.size() / 12, 12, 250);

    // Two texts are compared if they have an anchor in common.
    std::vector<std::array<std::uint32_t, anchorsOfText>> anchors(groups.size());
    parallelRanges(groups.size(), work.quiet(), [&](int begin, int end) {
        for (int group = begin; group < end; ++group)
            anchors[group] = reduceAndAnchor(lists[group], counts, usual);
    });
    std::vector<std::pair<std::uint32_t, int>> anchored;
    for (int group = 0; group < groups.size(); ++group) {
        for (const std::uint32_t anchor : anchors[group]) {
            if (anchor != 0)
                anchored.emplace_back(anchor, group);
        }
    }
    std::ranges::sort(anchored);

    constexpr std::size_t neighboursCompared = 4;
    CopySets sets(groups.size(), std::max(usual, groups.size() / 50));
    for (std::size_t at = 0; at < anchored.size(); ++at) {
        work.checkpoint();
        const auto [anchor, group] = anchored[at];
        for (std::size_t back = 1; back <= std::min(at, neighboursCompared) && anchored[at - back].first == anchor;
             ++back) {
            if (const int other = anchored[at - back].second; areNearCopies(lists[group], lists[other]))
                sets.join(group, other);
        }
    }
    std::vector<int> leaders(groups.size());
    std::ranges::generate(leaders, [&, group = 0]() mutable { return sets.leaderOf(group++); });
    return leaders;
}

} // namespace rulewright
