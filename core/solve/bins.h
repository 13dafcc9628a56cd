#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

/// What online packing keeps of its bins.
namespace rulewright::packing {

/// How many bins have each room left. There is always a new bin, whose room is the capacity.
class RoomCounts {
public:
    void reset(int capacity)
    {
        if (m_capacity > 0)
            forEachFrom(0, [&](int room) { m_counts[room] = 0; });
        m_counts.resize(m_capacity);
        m_counts.resize(capacity);
        m_counts.push_back(std::numeric_limits<int>::max());
        m_capacity = capacity;
        m_present.assign(capacity / wordBits + 1, 0);
        m_present.back() = bitOf(capacity);
    }

    [[nodiscard]] int count(int room) const { return m_counts[room]; }

    /// The least room that some bin has, from `least` up to the capacity.
    [[nodiscard]] int from(int least) const
    {
        int word = wordOf(least);
        std::uint64_t bits = m_present[word] & (0 - bitOf(least));
        while (bits == 0)
            bits = m_present[++word];
        return word * wordBits + std::countr_zero(bits);
    }

    /// Among the bins in use, of which there must be one.
    [[nodiscard]] int largest() const
    {
        int word = wordOf(m_capacity);
        std::uint64_t bits = m_present[word] ^ bitOf(m_capacity);
        while (bits == 0)
            bits = m_present[--word];
        return (word + 1) * wordBits - 1 - std::countl_zero(bits);
    }

    /// Calls `visit` with each room from `least` that a bin in use has, rising.
    template <typename Visit>
    void forEachFrom(int least, const Visit& visit) const
    {
        int word = wordOf(least);
        for (std::uint64_t bits = m_present[word] & (0 - bitOf(least));; bits &= bits - 1) {
            while (bits == 0)
                bits = m_present[++word];
            const int room = word * wordBits + std::countr_zero(bits);
            if (room == m_capacity)
                return;
            visit(room);
        }
    }

    void move(int before, int after)
    {
        m_present[wordOf(before)] ^= bitOf(before) * static_cast<std::uint64_t>(--m_counts[before] == 0);
        m_present[wordOf(after)] |= bitOf(after);
        ++m_counts[after];
    }

private:
    static constexpr int wordBits = 64;
    [[nodiscard]] static int wordOf(unsigned room) { return static_cast<int>(room / wordBits); }
    [[nodiscard]] static std::uint64_t bitOf(unsigned room) { return std::uint64_t{1} << (room % wordBits); }

    int m_capacity = 0;
    std::vector<int> m_counts;
    std::vector<std::uint64_t> m_present;
};

/// The oldest bin with each room, from a pairing heap for each (Fredman and others, 1986). Bins count from 0.
class OldestBins {
public:
    static constexpr int none = std::numeric_limits<int>::max();

    void reset(int capacity)
    {
        for (const Node& node : m_nodes)
            m_roots[node.room] = none;
        m_nodes.clear();
        m_roots.resize(capacity + 1, none);
    }

    [[nodiscard]] int with(int room) const { return m_roots[room]; }
    [[nodiscard]] int roomOf(int bin) const { return m_nodes[bin].room; }

    void addNewest(int room)
    {
        m_nodes.emplace_back();
        insert(static_cast<int>(m_nodes.size()) - 1, room);
    }

    void moveOldest(int before, int after)
    {
        const int bin = m_roots[before];
        m_roots[before] = heapOfSiblings(m_nodes[bin].child);
        insert(bin, after);
    }

private:
    struct Node {
        int room = 0;
        int child = none;
        int sibling = none;
    };

    void insert(int bin, int room)
    {
        m_nodes[bin] = {room};
        m_roots[room] = meld(bin, m_roots[room]);
    }

    /// The second may be none.
    int meld(int first, int second)
    {
        const int older = std::min(first, second);
        const int newer = std::max(first, second);
        if (newer != none)
            m_nodes[newer].sibling = std::exchange(m_nodes[older].child, newer);
        return older;
    }

    int heapOfSiblings(int first)
    {
        int pairs = none;
        while (first != none) {
            const int second = m_nodes[first].sibling;
            const int top = meld(std::exchange(first, second != none ? m_nodes[second].sibling : none), second);
            m_nodes[top].sibling = std::exchange(pairs, top);
        }
        int root = none;
        while (pairs != none)
            root = meld(std::exchange(pairs, m_nodes[pairs].sibling), root);
        return root;
    }

    std::vector<int> m_roots;
    std::vector<Node> m_nodes;
};

} // namespace rulewright::packing
