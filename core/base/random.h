#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace rulewright {

/// SplitMix64 with its own distributions, because those of the standard library differ between implementations.
class Random {
public:
    /// A stream belongs to a work item, never to a thread.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : m_state(mix(mix(seed) + stream))
    {
    }

    std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15ULL); }

    /// From 0 up to, but without, `bound`.
    int below(int bound) { return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U); }

    /// From 0 up to, but without, 1.
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    template <typename T>
    const T& pick(const std::vector<T>& items)
    {
        return items[below(static_cast<int>(items.size()))];
    }

    template <typename T>
    void shuffle(std::vector<T>& items)
    {
        for (int left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    std::vector<int> permutation(int count)
    {
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        shuffle(order);
        return order;
    }

private:
    static std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace rulewright
