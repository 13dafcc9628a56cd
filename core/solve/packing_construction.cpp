#include "core/solve/bin_packing.h"
#include "core/solve/bins.h"
#include "core/solve/policy.h"

#include <array>

namespace rulewright::packing {
namespace {

/// A heuristic picks a room, and the item goes into the oldest bin that has it. Next fit takes the newest.
class OnlinePacking final : public Construction {
public:
    void start(const Instance& instance) override
    {
        m_waiting = instance.sizes;
        for (int size = 0; size < std::ssize(m_shares) && m_capacity != instance.capacity; ++size)
            m_shares[size] = static_cast<double>(size) / instance.capacity;
        m_capacity = m_smallest = instance.capacity;
        m_rooms.reset(m_capacity);
        m_older.reset(m_capacity);
        m_binCount = m_newestRoom = m_arrived = m_open = m_halfEmpty = 0;
        m_total = 0;
        admitNext();
    }

    [[nodiscard]] std::span<const double> features() const override
    {
        return {m_features.data(), m_size > 0 ? m_features.size() : 0};
    }

    [[nodiscard]] Placement propose(int heuristic) const override
    {
        const int room = roomFor(heuristic);
        if (room == m_capacity)
            return {m_arrived - 1, m_binCount};
        return {m_arrived - 1, takesNewest(heuristic, room) ? m_binCount - 1 : m_older.with(room)};
    }

    void apply(Placement placement) override
    {
        const bool isNewest = placement.place == m_binCount - 1;
        const int room = isNewest ? m_newestRoom : roomOfOther(placement.place);
        trackAges(room, isNewest);
        put(room, isNewest);
    }

    [[nodiscard]] double objective() const override { return m_binCount; }

    void complete(const Policy& policy) override
    {
        // To count the bins, only first fit needs to tell apart those with the same room.
        const bool needsAges = policy.uses(FirstFit);
        while (m_size > 0) {
            const int heuristic = policy.heuristicFor(m_features);
            const int room = roomFor(heuristic);
            const bool isNewest = takesNewest(heuristic, room);
            if (needsAges)
                trackAges(room, isNewest);
            put(room, isNewest);
        }
    }

private:
    [[nodiscard]] int roomOfOther(int bin) const { return bin == m_binCount ? m_capacity : m_older.roomOf(bin); }

    [[nodiscard]] bool takesNewest(int heuristic, int room) const
    {
        return (room ^ m_newestRoom) + (heuristic == NextFit ? 0 : m_rooms.count(room) - 1) == 0;
    }

    void trackAges(int room, bool isNewest)
    {
        if (room < m_capacity && !isNewest)
            m_older.moveOldest(room, room - m_size);
        else if (!isNewest && m_binCount > 0)
            m_older.addNewest(m_newestRoom);
    }

    void put(int room, bool isNewest)
    {
        const int left = room - m_size;
        const int opened = room == m_capacity ? 1 : 0;
        m_rooms.move(room, left);
        m_binCount += opened;
        m_newestRoom += (left - m_newestRoom) * (opened | static_cast<int>(isNewest));
        m_open += opened - static_cast<int>(left < m_smallest);
        m_halfEmpty += opened + static_cast<int>(2 * left > m_capacity) - static_cast<int>(2 * room > m_capacity);
        admitNext();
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
            m_open += m_rooms.count(--m_smallest);
        m_tightest = m_rooms.from(m_size);
        const double capacity = m_capacity;
        m_features = {shareOf(m_size),
                      shareOf(m_tightest - m_size),
                      static_cast<double>(m_open),
                      static_cast<double>(m_halfEmpty),
                      static_cast<double>(m_total) / (m_arrived * capacity),
                      static_cast<double>(m_arrived)};
    }

    /// The rules wait for these, and a division is slow.
    [[nodiscard]] double shareOf(int size) const
    {
        return size < std::ssize(m_shares) ? m_shares[size] : static_cast<double>(size) / m_capacity;
    }

    [[nodiscard]] int roomFor(int heuristic) const
    {
        switch (heuristic) {
        case FirstFit:
            return roomOfFirstFit();
        case BestFit:
            return m_tightest;
        case WorstFit:
            return m_tightest < m_capacity ? m_rooms.largest() : m_capacity;
        case NextFit:
            return roomOfNextFit();
        case RoomyFit:
            return m_rooms.from(std::min(m_size + halfMeanSize(), m_capacity));
        case SumOfSquares:
            return roomOfLeastSquares();
        default:
            return m_capacity;
        }
    }

    [[nodiscard]] int roomOfNextFit() const { return m_newestRoom >= m_size ? m_newestRoom : m_capacity; }

    [[nodiscard]] int roomOfFirstFit() const
    {
        int oldest = OldestBins::none;
        m_rooms.forEachFrom(m_tightest, [&](int room) { oldest = std::min(oldest, m_older.with(room)); });
        return oldest != OldestBins::none ? m_older.roomOf(oldest) : roomOfNextFit();
    }

    /// Rounded up.
    [[nodiscard]] int halfMeanSize() const
    {
        return static_cast<int>((m_total - 1) / (std::int64_t{2} * m_arrived)) + 1;
    }

    /// Csirik and others (2006): keep the sum of squares of the numbers of bins with each room as low as can be.
    [[nodiscard]] int roomOfLeastSquares() const
    {
        const auto growth = [&](int room) {
            return (2 * m_rooms.count(room - m_size) + 1) * static_cast<int>(room != m_size);
        };
        // The growth and the room in one number, so that the fullest bin wins a tie without a branch.
        const auto key = [](std::int64_t change, int room) { return change * (std::int64_t{1} << 32) + room; };
        std::int64_t best = key(growth(m_capacity), m_capacity);
        m_rooms.forEachFrom(m_tightest, [&](int room) {
            best = std::min(best, key(growth(room) - 2 * m_rooms.count(room) + 1, room));
        });
        return static_cast<int>(best & std::numeric_limits<int>::max());
    }

    std::span<const int> m_waiting;
    int m_capacity = 0;
    std::array<double, 256> m_shares{}; ///< Of the capacity, for small sizes.
    RoomCounts m_rooms;
    OldestBins m_older; ///< All but the newest bin.
    int m_binCount = 0;
    int m_newestRoom = 0;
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
