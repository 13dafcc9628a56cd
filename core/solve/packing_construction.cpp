#include "core/solve/bin_packing.h"

#include <array>
#include <bit>

namespace rulewright::packing {
namespace {

/// The bins that are not full, by the room that they have left. A room of the whole capacity stands for a new bin.
class BinsByRoom {
public:
    void reset(int capacity)
    {
        for (int room = m_capacity > 0 ? from(0) : 0; room < m_capacity; room = from(room + 1)) {
            m_bins[room].clear();
            m_counts[room] = 0;
        }
        m_capacity = capacity;
        m_bins.resize(capacity + 1);
        m_counts.resize(capacity + 1);
        m_present.assign(capacity / wordBits + 1, 0);
        flip(capacity);
    }

    [[nodiscard]] int count(int room) const { return m_counts[room]; }
    [[nodiscard]] int oldest(int room) const { return m_bins[room].front(); }

    /// The least room that some bin has, from `least` up to the capacity.
    [[nodiscard]] int from(int least) const
    {
        int word = least / wordBits;
        std::uint64_t bits = m_present[word] & (~std::uint64_t{0} << (least % wordBits));
        while (bits == 0)
            bits = m_present[++word];
        return word * wordBits + std::countr_zero(bits);
    }

    /// Calls `visit` with each room from `least` that a bin in use has, rising.
    template <typename Visit>
    void forEachFrom(int least, const Visit& visit) const
    {
        int word = least / wordBits;
        for (std::uint64_t bits = m_present[word] & (~std::uint64_t{0} << (least % wordBits));; bits &= bits - 1) {
            while (bits == 0)
                bits = m_present[++word];
            const int room = word * wordBits + std::countr_zero(bits);
            if (room == m_capacity)
                return;
            visit(room);
        }
    }

    void add(int bin, int room)
    {
        m_bins[room].push_back(bin);
        std::ranges::push_heap(m_bins[room], std::greater());
        if (++m_counts[room] == 1)
            flip(room);
    }

    void remove(int bin, int room)
    {
        std::vector<int>& heap = m_bins[room];
        if (heap.front() != bin) { // It rises to the top as the oldest of all.
            const auto found = std::find(heap.rbegin(), heap.rend(), bin);
            *found = -1;
            std::push_heap(heap.begin(), found.base(), std::greater());
        }
        std::ranges::pop_heap(heap, std::greater());
        heap.pop_back();
        if (--m_counts[room] == 0)
            flip(room);
    }

private:
    static constexpr int wordBits = 64;
    void flip(int room) { m_present[room / wordBits] ^= std::uint64_t{1} << (room % wordBits); }

    int m_capacity = 0;
    std::vector<std::vector<int>> m_bins;
    std::vector<int> m_counts;
    std::vector<std::uint64_t> m_present;
};

class OnlinePacking final : public Construction {
public:
    void start(const Instance& instance) override
    {
        m_waiting = instance.sizes;
        m_capacity = m_smallest = instance.capacity;
        m_bins.reset(m_capacity);
        m_rooms.clear();
        m_arrived = m_open = m_halfEmpty = 0;
        m_total = 0;
        admitNext();
    }

    [[nodiscard]] std::span<const double> features() const override
    {
        return {m_features.data(), m_size > 0 ? m_features.size() : 0};
    }

    [[nodiscard]] Placement propose(int heuristic) const override { return {m_arrived - 1, binFor(heuristic)}; }

    void apply(Placement placement) override
    {
        if (placement.place == newBin()) {
            m_rooms.push_back(m_capacity);
        } else {
            m_bins.remove(placement.place, m_rooms[placement.place]);
            tally(m_rooms[placement.place], -1);
        }
        const int room = m_rooms[placement.place] -= m_size;
        if (room > 0)
            m_bins.add(placement.place, room);
        tally(room, 1);
        admitNext();
    }

    [[nodiscard]] double objective() const override { return newBin(); }

private:
    [[nodiscard]] int newBin() const { return static_cast<int>(m_rooms.size()); }
    [[nodiscard]] int binWith(int room) const { return room == m_capacity ? newBin() : m_bins.oldest(room); }

    void tally(int room, int change)
    {
        m_open += room >= m_smallest ? change : 0;
        m_halfEmpty += 2 * room > m_capacity ? change : 0;
    }

    /// The only place that reads the instance, so nothing can depend on later items or on their number.
    void admitNext()
    {
        m_size = m_waiting.empty() ? 0 : m_waiting.front();
        if (m_size == 0)
            return;
        m_waiting = m_waiting.subspan(1);
        ++m_arrived;
        m_total += m_size;
        while (m_smallest > m_size)
            m_open += m_bins.count(--m_smallest);
        m_tightest = m_bins.from(m_size);
        const double capacity = m_capacity;
        m_features = {m_size / capacity,
                      (m_tightest - m_size) / capacity,
                      static_cast<double>(m_open),
                      static_cast<double>(m_halfEmpty),
                      static_cast<double>(m_total) / (m_arrived * capacity),
                      static_cast<double>(m_arrived)};
    }

    [[nodiscard]] int binFor(int heuristic) const
    {
        int chosen = newBin();
        int room = m_capacity;
        switch (heuristic) {
        case FirstFit:
            m_bins.forEachFrom(m_size, [&](int each) { chosen = std::min(chosen, m_bins.oldest(each)); });
            return chosen;
        case BestFit:
            return binWith(m_tightest);
        case WorstFit:
            m_bins.forEachFrom(m_size, [&](int each) { room = each; });
            return binWith(room);
        case NextFit:
            return chosen > 0 && m_rooms.back() >= m_size ? chosen - 1 : chosen;
        case RoomyFit:
            return binWith(m_bins.from(std::min(m_size + halfMeanSize(), m_capacity)));
        case SumOfSquares:
            return binWith(roomOfLeastSquares());
        default:
            return chosen;
        }
    }

    /// Rounded up.
    [[nodiscard]] int halfMeanSize() const
    {
        return static_cast<int>((m_total - 1) / (std::int64_t{2} * m_arrived)) + 1;
    }

    /// Csirik and others (2006): keep the sum of squares of the numbers of bins with each room as low as can be.
    [[nodiscard]] int roomOfLeastSquares() const
    {
        const auto growth = [&](int room) { return room == m_size ? 0 : 2 * m_bins.count(room - m_size) + 1; };
        // The growth and the room in one number, so that the fullest bin wins a tie without a branch.
        const auto key = [](std::int64_t change, int room) { return change * (std::int64_t{1} << 32) + room; };
        std::int64_t best = key(growth(m_capacity), m_capacity);
        m_bins.forEachFrom(
            m_size, [&](int room) { best = std::min(best, key(growth(room) - 2 * m_bins.count(room) + 1, room)); });
        return static_cast<int>(best & std::numeric_limits<int>::max());
    }

    std::span<const int> m_waiting;
    int m_capacity = 0;
    BinsByRoom m_bins;
    std::vector<int> m_rooms; ///< Of each bin, the oldest first.
    int m_size = 0; ///< Of the item in hand.
    int m_tightest = 0; ///< The least room that it fits.
    int m_arrived = 0;
    int m_smallest = 0;
    std::int64_t m_total = 0;
    int m_open = 0;
    int m_halfEmpty = 0;
    std::array<double, FeatureCount> m_features{};
};

} // namespace

std::unique_ptr<Construction> onlinePacking()
{
    return std::make_unique<OnlinePacking>();
}

} // namespace rulewright::packing
