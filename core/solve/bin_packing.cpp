#include "core/solve/domain.h"
#include "core/solve/instance_reader.h"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>

/// Online bin packing: each item must go into a bin before the next one is seen.
namespace rulewright {
namespace packing {
namespace {

enum Heuristic { FirstFit, BestFit, WorstFit, NextFit, NewBin, RoomyFit, SumOfSquares };
enum Feature { Size, Gap, OpenBins, HalfEmpty, MeanSize, Arrived, FeatureCount };
enum Move { Shift, Swap, EmptyBin, Repack, Split };
enum Family { Small, Uniform, Weibull };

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

/// All items are known here. A bin that was emptied keeps its number, and is used again.
class Packing final : public CandidateSolution {
public:
    Packing(const Instance& instance, Solution bins)
        : m_instance(&instance)
        , m_binOf(std::move(bins))
        , m_loads(std::ranges::max(m_binOf) + 1)
    {
        for (int item = 0; item < instance.itemCount(); ++item)
            m_loads[m_binOf[item]] += instance.sizes[item];
    }

    [[nodiscard]] std::unique_ptr<CandidateSolution> copy() const override { return std::make_unique<Packing>(*this); }

    void perturb(int move, Random& random) override
    {
        const int item = random.below(m_instance->itemCount());
        if (move == Shift) {
            const int from = m_binOf[item];
            m_loads[from] -= sizeOf(item);
            put(item, fullestFor(item, from));
        } else if (move == Swap) {
            swapForLarger(item, random);
        } else if (move == EmptyBin) {
            reinsert({emptierOf(std::ssize(m_loads), random)});
        } else if (move == Repack) {
            reinsert({emptierOf(8, random), emptierOf(4, random), emptierOf(2, random), m_binOf[item]});
        } else {
            m_loads[m_binOf[item]] -= sizeOf(item);
            put(item, emptyBin());
        }
    }

    /// Falkenauer's: fuller bins count for more, which leads the search where the number of bins stays the same.
    [[nodiscard]] double cost() const override
    {
        std::int64_t squares = 0;
        for (const std::int64_t load : m_loads)
            squares += load * load;
        return 1 - static_cast<double>(squares) / (objective() * m_instance->capacity * m_instance->capacity);
    }

    [[nodiscard]] double objective() const override
    {
        return static_cast<double>(std::ssize(m_loads) - std::ranges::count(m_loads, 0));
    }

    [[nodiscard]] Solution solution() const override
    {
        std::vector<int> numbers(m_loads.size());
        std::transform_exclusive_scan(m_loads.begin(), m_loads.end(), numbers.begin(), 0, std::plus(),
                                      [](int load) { return load > 0 ? 1 : 0; });
        Solution bins = m_binOf;
        for (int& bin : bins)
            bin = numbers[bin];
        return bins;
    }

private:
    [[nodiscard]] int sizeOf(int item) const { return m_instance->sizes[item]; }
    [[nodiscard]] int roomIn(int bin) const { return m_instance->capacity - m_loads[bin]; }

    void put(int item, int bin)
    {
        m_binOf[item] = bin;
        m_loads[bin] += sizeOf(item);
    }

    int emptyBin()
    {
        const auto bin = std::ranges::find(m_loads, 0) - m_loads.begin();
        m_loads.resize(std::max(std::ssize(m_loads), bin + 1));
        return static_cast<int>(bin);
    }

    /// Best fit, among the bins in use besides `last`. Failing that `last`, or else an empty one.
    int fullestFor(int item, std::optional<int> last = {})
    {
        std::optional<int> best;
        for (int bin = 0, load = 0; bin < std::ssize(m_loads); ++bin) {
            if (m_loads[bin] > load && roomIn(bin) >= sizeOf(item) && bin != last) {
                best = bin;
                load = m_loads[bin];
            }
        }
        return best || last ? best.value_or(last.value_or(0)) : emptyBin();
    }

    /// The emptiest among the bins of some random items.
    [[nodiscard]] int emptierOf(std::ptrdiff_t draws, Random& random) const
    {
        int emptiest = random.pick(m_binOf);
        while (--draws > 0)
            emptiest = std::ranges::min(emptiest, random.pick(m_binOf), {}, [&](int bin) { return m_loads[bin]; });
        return emptiest;
    }

    void swapForLarger(int item, Random& random)
    {
        const int bin = m_binOf[item];
        for (int left = m_instance->itemCount(); left > 0 && roomIn(bin) > 0; --left) {
            const int other = random.below(m_instance->itemCount());
            const int gain = sizeOf(other) - sizeOf(item);
            if (gain > 0 && gain <= roomIn(bin) && roomIn(m_binOf[other]) > 0 && m_binOf[other] != bin) {
                m_loads[bin] += gain;
                m_loads[m_binOf[other]] -= gain;
                return std::swap(m_binOf[item], m_binOf[other]);
            }
        }
    }

    /// Empties the bins, and puts their items back by best fit, the largest first.
    void reinsert(std::initializer_list<int> bins)
    {
        for (const int bin : bins)
            m_loads[bin] = 0;
        std::vector<int> items;
        std::ranges::copy_if(m_instance->orders.front(), std::back_inserter(items),
                             [&](int item) { return m_loads[m_binOf[item]] == 0; });
        for (const int item : items)
            put(item, fullestFor(item));
    }

    const Instance* m_instance;
    Solution m_binOf;
    std::vector<int> m_loads;
};

Instance generate(int family, Random& random)
{
    Instance instance{.capacity = family == Uniform ? 150 : 100};
    instance.sizes.resize(std::array{40, 500, 5000}[family]);
    for (int& size : instance.sizes) {
        if (family == Weibull)
            size = std::clamp(static_cast<int>(std::lround(45 * std::cbrt(-std::log1p(-random.uniform())))), 1, 100);
        else
            size = family == Uniform ? 20 + random.below(81) : 15 + random.below(51);
    }
    return instance;
}

/// A count of instances, and for each: a name; the capacity, the count of items and the best known result; the sizes.
std::vector<Instance> read(InstanceReader& reader)
{
    constexpr int largestCapacity = 1'000'000;
    const QString aSize = Tr::tr("an item's size");
    std::vector<Instance> instances;
    for (int left = reader.count(Tr::tr("the number of instances"), Instance::mostItems); left > 0; --left) {
        const QString name = reader.restOfLine(Tr::tr("an instance's name"));
        if (!reader.atEnd() && reader.wordsLeftInLine() != 3)
            reader.fail(Tr::tr("an instance should start here, with its name and then a line of three numbers. A count "
                               "may be wrong, or the file may be in another format."));
        std::vector<double> numbers{reader.positive(Tr::tr("the capacity"))};
        const int count = reader.count(Tr::tr("the number of items"), Instance::mostItems);
        reader.number(Tr::tr("the best known number of bins"));
        while (std::ssize(numbers) <= count) {
            if (numbers.emplace_back(reader.positive(aSize)) > numbers.front())
                reader.fail(Tr::tr("an item of size %1 fits no bin of %2.")
                                .arg(exactNumber(numbers.back()), exactNumber(numbers.front())));
        }
        const auto [whole, scale] = reader.scaled(numbers, largestCapacity);
        instances.push_back({name, whole.front(), {whole.begin() + 1, whole.end()}, {}, scale});
    }
    return instances;
}

QByteArray write(std::span<const Instance> instances)
{
    QByteArray text = QByteArray::number(instances.size()) + '\n';
    for (const Instance& instance : instances) {
        text += ' ' + instance.name.toUtf8() + "\n " + unscaled(instance.capacity, instance.sizeScale) + ' '
            + QByteArray::number(instance.itemCount()) + ' ' + QByteArray::number(instance.bound, 'f', 0) + '\n';
        for (const int size : instance.sizes)
            text += unscaled(size, instance.sizeScale) + '\n';
    }
    return text;
}

void prepare(Instance& instance, const Work& /*work*/)
{
    const std::int64_t total = std::reduce(instance.sizes.begin(), instance.sizes.end(), std::int64_t{0});
    const std::int64_t leastBins = (total + instance.capacity - 1) / instance.capacity;
    instance.bound = static_cast<double>(leastBins);
    instance.orders = {itemsBy(instance, [&](int item) { return -instance.sizes[item]; })};
}

double binsOf(const Instance& instance, const Solution& bins)
{
    std::vector<std::int64_t> loads(bins.size());
    for (int item = 0; item < instance.itemCount(); ++item) {
        if (bins[item] < 0 || bins[item] >= instance.itemCount()
            || (loads[bins[item]] += instance.sizes[item]) > instance.capacity)
            return unknown;
    }
    return static_cast<double>(std::ssize(loads) - std::ranges::count(loads, 0));
}

} // namespace
} // namespace packing

Domain binPacking()
{
    return {
        .term = {u"bin-packing"_s, Tr::tr("Bin packing"),
                 Tr::tr("Put each item into a bin as it arrives, and use as few bins as you can.")},
        .objective = Tr::tr("Bins"),
        .measure = Tr::tr("Bins above the bound, %"),
        .features = {{u"size"_s, Tr::tr("Size"), Tr::tr("The item in hand, as a share of a bin")},
                     {u"gap"_s, Tr::tr("Gap"), Tr::tr("The room that best fit would leave, as a share of a bin")},
                     {u"openBins"_s, Tr::tr("Open bins"), Tr::tr("Bins with room for the smallest item so far")},
                     {u"halfEmpty"_s, Tr::tr("Half-empty bins"), Tr::tr("Bins that are less than half full")},
                     {u"meanSize"_s, Tr::tr("Mean size"), Tr::tr("Of the items so far, as a share of a bin")},
                     {u"arrived"_s, Tr::tr("Arrived"), Tr::tr("The number of items so far, with the one in hand")}},
        .heuristics = {{u"first-fit"_s, Tr::tr("First fit"), Tr::tr("The oldest bin that has room")},
                       {u"best-fit"_s, Tr::tr("Best fit"), Tr::tr("The fullest bin that has room")},
                       {u"worst-fit"_s, Tr::tr("Worst fit"), Tr::tr("The emptiest bin that has room")},
                       {u"next-fit"_s, Tr::tr("Next fit"), Tr::tr("The newest bin, if it has room")},
                       {u"new-bin"_s, Tr::tr("New bin"), Tr::tr("Always a new bin")},
                       {u"roomy-fit"_s, Tr::tr("Roomy fit"),
                        Tr::tr("The fullest bin that keeps room for half a mean item")},
                       {u"sum-of-squares"_s, Tr::tr("Sum of squares"),
                        Tr::tr("The bin that keeps the rooms of all bins as varied as can be")}},
        .moves = {{u"shift"_s, Tr::tr("Shift"), Tr::tr("Move a random item to the fullest other bin with room")},
                  {u"swap"_s, Tr::tr("Swap"), Tr::tr("Swap a random item for a larger one that fits")},
                  {u"empty-bin"_s, Tr::tr("Empty a bin"), Tr::tr("Put the items of a nearly empty bin elsewhere")},
                  {u"repack"_s, Tr::tr("Repack"), Tr::tr("Empty four bins, and pack their items again")},
                  {u"split"_s, Tr::tr("Split"), Tr::tr("Give a random item a bin of its own")}},
        .families = {{u"small"_s, Tr::tr("Small"), Tr::tr("40 items of 15 to 65, in bins of 100")},
                     {u"uniform"_s, Tr::tr("Uniform"), Tr::tr("500 items of 20 to 100, in bins of 150")},
                     {u"weibull"_s, Tr::tr("Weibull"),
                      Tr::tr("5,000 items with scale 45 and shape 3, in bins of 100")}},
        .exampleRules = u"if gap < 0.05 then best-fit\nif openBins < 3 then roomy-fit\nelse best-fit\n"_s,
        .generate = packing::generate,
        .read = packing::read,
        .write = packing::write,
        .prepare = packing::prepare,
        .objectiveOf = packing::binsOf,
        .construction = []() -> std::unique_ptr<Construction> { return std::make_unique<packing::OnlinePacking>(); },
        .candidate = [](const Instance& instance, const Solution& bins) -> std::unique_ptr<CandidateSolution> {
            return std::make_unique<packing::Packing>(instance, bins);
        },
    };
}

} // namespace rulewright
