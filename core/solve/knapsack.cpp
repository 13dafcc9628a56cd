#include "core/solve/domain.h"
#include "core/solve/instance_reader.h"

#include <array>
#include <cmath>

/// The 0/1 knapsack: all items are in view, and each step takes one that still fits.
namespace rulewright {
namespace sack {
namespace {

enum Heuristic { FirstListed, Densest, MostValuable, Lightest, Heaviest, HeuristicCount };
enum Feature { Room, Bulk, ValuableDensity, ValuableLeaves, Taken, FeatureCount };
enum Move { Add, Exchange, Fill, Rebuild, Drop };
enum Family { Small, Uncorrelated, Correlated };

double densityOf(const Instance& instance, int item)
{
    return static_cast<double>(instance.values[item]) / instance.sizes[item];
}

class Filling final : public Construction {
public:
    void start(const Instance& instance) override
    {
        m_instance = &instance;
        m_isTaken.assign(instance.itemCount(), 0);
        m_room = instance.capacity;
        m_value = m_count = 0;
        m_cursors = {};
        lookAround();
    }

    [[nodiscard]] std::span<const double> features() const override
    {
        return {m_features.data(), m_cursors[0] < m_instance->itemCount() ? m_features.size() : 0};
    }

    [[nodiscard]] Placement propose(int heuristic) const override
    {
        return {m_instance->orders[heuristic][m_cursors[heuristic]], 1};
    }

    void apply(Placement placement) override
    {
        m_isTaken[placement.item] = 1;
        m_room -= m_instance->sizes[placement.item];
        m_value += m_instance->values[placement.item];
        ++m_count;
        lookAround();
    }

    [[nodiscard]] double objective() const override { return static_cast<double>(m_value) / m_instance->valueScale; }

private:
    /// The room only shrinks, so an item that was passed over never fits again.
    void lookAround()
    {
        const Instance& instance = *m_instance;
        for (int heuristic = 0; heuristic < HeuristicCount; ++heuristic) {
            const std::vector<int>& order = instance.orders[heuristic];
            int& at = m_cursors[heuristic];
            while (at < instance.itemCount() && (instance.sizes[order[at]] > m_room || m_isTaken[order[at]] != 0))
                ++at;
            if (at == instance.itemCount()) {
                m_cursors[0] = at;
                return;
            }
        }
        const int densest = propose(Densest).item;
        const int valuable = propose(MostValuable).item;
        const double room = m_room;
        m_features = {room / instance.capacity, instance.sizes[densest] / room,
                      instance.values[densest] > 0 ? densityOf(instance, valuable) / densityOf(instance, densest) : 1.0,
                      (room - instance.sizes[valuable]) / room, static_cast<double>(m_count)};
    }

    const Instance* m_instance = nullptr;
    std::vector<std::uint8_t> m_isTaken;
    int m_room = 0;
    int m_count = 0;
    std::int64_t m_value = 0;
    std::array<int, HeuristicCount> m_cursors{};
    std::array<double, FeatureCount> m_features{};
};

class Selection final : public CandidateSolution {
public:
    Selection(const Instance& instance, const Solution& taken)
        : m_instance(&instance)
        , m_isTaken(taken.size())
        , m_room(instance.capacity)
    {
        for (int item = 0; item < instance.itemCount(); ++item) {
            if (taken[item] != 0)
                toggle(item);
        }
    }

    [[nodiscard]] std::unique_ptr<CandidateSolution> copy() const override
    {
        return std::make_unique<Selection>(*this);
    }

    void perturb(int move, Random& random) override
    {
        if (move == Add) {
            toggle(anyItem(false, random));
            while (m_room < 0)
                toggle(anyItem(true, random));
        } else if (move == Exchange) {
            const std::optional<int> dropped = anyItem(true, random);
            toggle(dropped);
            fill(MostValuable, dropped);
        } else if (move == Fill) {
            fill(Densest);
        } else {
            for (int left = move == Rebuild ? 3 : 1; left > 0; --left)
                toggle(anyItem(true, random));
            if (move == Rebuild)
                fill(Densest);
        }
    }

    [[nodiscard]] double cost() const override { return gapOf(*m_instance, objective()) / 100; }
    [[nodiscard]] double objective() const override { return static_cast<double>(m_value) / m_instance->valueScale; }
    [[nodiscard]] Solution solution() const override { return m_isTaken; }

private:
    void toggle(std::optional<int> item)
    {
        if (!item)
            return;
        const std::int64_t sign = (m_isTaken[*item] ^= 1) != 0 ? 1 : -1;
        m_room -= sign * m_instance->sizes[*item];
        m_value += sign * m_instance->values[*item];
    }

    [[nodiscard]] std::optional<int> anyItem(bool isTaken, Random& random) const
    {
        std::vector<int> items;
        for (int item = 0; item < m_instance->itemCount(); ++item) {
            if ((m_isTaken[item] != 0) == isTaken)
                items.push_back(item);
        }
        return items.empty() ? std::nullopt : std::optional(random.pick(items));
    }

    void fill(Heuristic heuristic, std::optional<int> barred = {})
    {
        for (const int item : m_instance->orders[heuristic]) {
            if (m_isTaken[item] == 0 && m_instance->sizes[item] <= m_room && item != barred)
                toggle(item);
        }
    }

    const Instance* m_instance;
    Solution m_isTaken;
    std::int64_t m_room;
    std::int64_t m_value = 0;
};

/// After Pisinger (2005).
Instance generate(int family, Random& random)
{
    Instance instance;
    for (int left = family == Small ? 24 : 100; left > 0; --left) {
        const int size = instance.sizes.emplace_back(family == Small ? 5 + random.below(46) : 1 + random.below(1000));
        const int noise = random.below(family == Small ? 16 : 1000);
        instance.values.push_back(family == Uncorrelated ? 1 + noise : size + (family == Small ? 5 + noise : 100));
    }
    instance.capacity = std::reduce(instance.sizes.begin(), instance.sizes.end()) / 4;
    return instance;
}

struct Numbers {
    std::vector<double> values;
    std::vector<double> sizes; ///< And then the capacity.
};

Instance instanceOf(const QString& name, const Numbers& numbers, const InstanceReader& reader)
{
    constexpr int largestNumber = 1'000'000'000;
    auto [sizes, sizeScale] = reader.scaled(numbers.sizes, largestNumber);
    auto [values, valueScale] = reader.scaled(numbers.values, largestNumber);
    const int capacity = sizes.back();
    sizes.pop_back();
    return {name, capacity, std::move(sizes), std::move(values), sizeScale, valueScale};
}

/// The count of items and the capacity, then each item's value and weight. A line with the solution may follow.
Instance readPairs(InstanceReader& reader)
{
    const int count = reader.count(Tr::tr("the number of items"), Instance::mostItems);
    const double capacity = reader.positive(Tr::tr("the capacity"));
    const auto [aValue, aWeight] = std::pair(Tr::tr("an item's value"), Tr::tr("an item's weight"));
    Numbers numbers;
    while (std::ssize(numbers.values) < count) {
        numbers.values.push_back(reader.number(aValue));
        numbers.sizes.push_back(reader.positive(aWeight));
    }
    numbers.sizes.push_back(capacity);
    if (count > 2 && reader.wordsLeftInLine() == count)
        reader.restOfLine({});
    return instanceOf(reader.nameFor(0, 1), numbers, reader);
}

/// As mknap1: a count of instances, and for each the counts of items and constraints, the optimum or 0, the values,
/// the weights and the capacity.
std::vector<Instance> read(InstanceReader& reader)
{
    if (reader.wordsLeftInLine() == 2)
        return {readPairs(reader)};
    std::vector<Instance> instances;
    const int total = reader.count(Tr::tr("the number of instances"), Instance::mostItems);
    const auto [aValue, aWeight] = std::pair(Tr::tr("an item's value"), Tr::tr("an item's weight"));
    for (int index = 0; index < total; ++index) {
        const int count = reader.count(Tr::tr("the number of items"), Instance::mostItems);
        if (const double constraints = reader.number(Tr::tr("the number of constraints")); constraints != 1)
            reader.fail(Tr::tr("this instance has %1 constraints, and a 0/1 knapsack has one.").arg(constraints));
        reader.number(Tr::tr("the optimum"));
        Numbers numbers;
        while (std::ssize(numbers.values) < count)
            numbers.values.push_back(reader.number(aValue));
        while (std::ssize(numbers.sizes) < count)
            numbers.sizes.push_back(reader.positive(aWeight));
        numbers.sizes.push_back(reader.positive(Tr::tr("the capacity")));
        instances.push_back(instanceOf(reader.nameFor(index, total), numbers, reader));
    }
    return instances;
}

QByteArray write(std::span<const Instance> instances)
{
    QByteArray text = QByteArray::number(instances.size()) + '\n';
    const auto addLine = [&](const std::vector<int>& numbers, int scale) {
        for (const int number : numbers)
            text += ' ' + unscaled(number, scale);
        text += '\n';
    };
    for (const Instance& instance : instances) {
        text += ' ' + QByteArray::number(instance.itemCount()) + " 1 "
            + exactNumber(instance.boundIsOptimum ? instance.bound : 0).toLatin1() + '\n';
        addLine(instance.values, instance.valueScale);
        addLine(instance.sizes, instance.sizeScale);
        addLine({instance.capacity}, instance.sizeScale);
    }
    return text;
}

/// Bellman's recursion.
std::int64_t optimumOf(const Instance& instance, const Work& work)
{
    std::vector<std::int64_t> best(instance.capacity + 1);
    for (int item = 0; item < instance.itemCount(); ++item) {
        work.checkpoint();
        const int size = instance.sizes[item];
        const int value = instance.values[item];
        for (int room = instance.capacity; room >= size; --room)
            best[room] = std::max(best[room], best[room - size] + value);
    }
    return best.back();
}

/// Dantzig's: the densest items, and a part of the next.
std::int64_t relaxedOptimumOf(const Instance& instance)
{
    std::int64_t value = 0;
    std::int64_t room = instance.capacity;
    for (const int item : instance.orders[Densest]) {
        const std::int64_t part =
            instance.sizes[item] > instance.capacity ? 0 : std::min<std::int64_t>(room, instance.sizes[item]);
        value += part * instance.values[item] / instance.sizes[item];
        room -= part;
    }
    return value;
}

void prepare(Instance& instance, const Work& work)
{
    constexpr double mostCells = 1e9;
    constexpr int largestTable = 10'000'000;
    instance.orders = {itemsBy(instance, std::identity()),
                       itemsBy(instance, [&](int item) { return -densityOf(instance, item); }),
                       itemsBy(instance, [&](int item) { return -instance.values[item]; }),
                       itemsBy(instance, [&](int item) { return instance.sizes[item]; }),
                       itemsBy(instance, [&](int item) { return -instance.sizes[item]; })};
    instance.boundIsOptimum =
        instance.capacity <= largestTable && static_cast<double>(instance.capacity) * instance.itemCount() <= mostCells;
    instance.bound =
        static_cast<double>(instance.boundIsOptimum ? optimumOf(instance, work) : relaxedOptimumOf(instance))
        / instance.valueScale;
}

double valueOf(const Instance& instance, const Solution& taken)
{
    const auto sumOf = [&](const std::vector<int>& numbers) {
        return std::inner_product(numbers.begin(), numbers.end(), taken.begin(), std::int64_t{0});
    };
    const bool isFeasible = std::ranges::all_of(taken, [](int times) { return times == 0 || times == 1; })
        && sumOf(instance.sizes) <= instance.capacity;
    return isFeasible ? static_cast<double>(sumOf(instance.values)) / instance.valueScale : unknown;
}

} // namespace
} // namespace sack

Domain knapsack()
{
    return {
        .term = {u"knapsack"_s, Tr::tr("Knapsack"),
                 Tr::tr("Take one item after another while any fits, for as much value as you can.")},
        .objective = Tr::tr("Value"),
        .measure = Tr::tr("Value below the bound, %"),
        .minimises = false,
        .features = {{u"room"_s, Tr::tr("Room"), Tr::tr("The share of the capacity that is left")},
                     {u"bulk"_s, Tr::tr("Bulk"), Tr::tr("The share of the room that the densest item would take")},
                     {u"rivalDensity"_s, Tr::tr("Rival density"),
                      Tr::tr("The most valuable item's value per weight, as a share of the densest one's")},
                     {u"rivalLeaves"_s, Tr::tr("Rival leaves"),
                      Tr::tr("The share of the room that the most valuable item would leave")},
                     {u"taken"_s, Tr::tr("Taken"), Tr::tr("The number of items so far")}},
        .heuristics = {{u"first-listed"_s, Tr::tr("First listed"), Tr::tr("The first item in the list that fits")},
                       {u"densest"_s, Tr::tr("Densest"), Tr::tr("The item with the most value per weight that fits")},
                       {u"most-valuable"_s, Tr::tr("Most valuable"), Tr::tr("The most valuable item that fits")},
                       {u"lightest"_s, Tr::tr("Lightest"), Tr::tr("The lightest item")},
                       {u"heaviest"_s, Tr::tr("Heaviest"), Tr::tr("The heaviest item that fits")}},
        .moves = {{u"add"_s, Tr::tr("Add"), Tr::tr("Take a random item, and drop random ones until all fit")},
                  {u"exchange"_s, Tr::tr("Exchange"), Tr::tr("Drop a random item, and fill up with the most valuable")},
                  {u"fill"_s, Tr::tr("Fill"), Tr::tr("Fill up with the densest items")},
                  {u"rebuild"_s, Tr::tr("Rebuild"), Tr::tr("Drop three random items, and fill up with the densest")},
                  {u"drop"_s, Tr::tr("Drop"), Tr::tr("Drop a random item")}},
        .families = {{u"small"_s, Tr::tr("Small"), Tr::tr("24 items of weight 5 to 50, each worth 5 to 20 more")},
                     {u"uncorrelated"_s, Tr::tr("Uncorrelated"),
                      Tr::tr("100 items with weights and values of 1 to 1,000")},
                     {u"correlated"_s, Tr::tr("Strongly correlated"),
                      Tr::tr("100 items of weight 1 to 1,000, each worth 100 more")}},
        .exampleRules = u"if bulk > 0.5 then most-valuable\nelse densest\n"_s,
        .generate = sack::generate,
        .read = sack::read,
        .write = sack::write,
        .prepare = sack::prepare,
        .objectiveOf = sack::valueOf,
        .construction = []() -> std::unique_ptr<Construction> { return std::make_unique<sack::Filling>(); },
        .candidate = [](const Instance& instance, const Solution& taken) -> std::unique_ptr<CandidateSolution> {
            return std::make_unique<sack::Selection>(instance, taken);
        },
    };
}

} // namespace rulewright
