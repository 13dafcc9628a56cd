#include "core/solve/bin_packing.h"

#include <cmath>
#include <numeric>

namespace rulewright::packing {
namespace {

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

} // namespace

std::unique_ptr<CandidateSolution> movablePacking(const Instance& instance, const Solution& bins)
{
    return std::make_unique<Packing>(instance, bins);
}

} // namespace rulewright::packing
