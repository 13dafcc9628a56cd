#include "core/solve/bin_packing.h"

#include "core/solve/instance_reader.h"

#include <array>
#include <cmath>
#include <numeric>

/// Online bin packing: each item must go into a bin before the next one is seen.
namespace rulewright {
namespace packing {
namespace {

enum Family { Small, Uniform, Weibull };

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

Instance withSizes(InstanceReader& reader, const QString& name, double capacity, int count)
{
    constexpr int largestCapacity = 1'000'000;
    const QString aSize = Tr::tr("an item's size");
    std::vector<double> numbers{capacity};
    while (std::ssize(numbers) <= count) {
        if (numbers.emplace_back(reader.positive(aSize)) > capacity)
            reader.fail(Tr::tr("an item of size %1 fits no bin of %2.")
                            .arg(exactNumber(numbers.back()), exactNumber(capacity)));
    }
    const auto [whole, scale] = reader.scaled(numbers, largestCapacity);
    return {name, whole.front(), {whole.begin() + 1, whole.end()}, {}, scale};
}

/// A count of instances, and for each: a name; the capacity, the count of items and the best known result; the sizes.
/// Or BPPLIB's one number on each line: the count of items, the capacity, and the sizes.
std::vector<Instance> read(InstanceReader& reader)
{
    const QString theCapacity = Tr::tr("the capacity");
    const QString theCount = Tr::tr("the number of items");
    if (reader.hasOneWordInEachLine()) {
        const int count = reader.count(theCount, Instance::mostItems);
        return {withSizes(reader, reader.nameFor(0, 1), reader.positive(theCapacity), count)};
    }
    std::vector<Instance> instances;
    for (int left = reader.count(Tr::tr("the number of instances"), Instance::mostItems); left > 0; --left) {
        const QString name = reader.restOfLine(Tr::tr("an instance's name"));
        if (!reader.atEnd() && reader.wordsLeftInLine() != 3)
            reader.fail(Tr::tr("an instance should start here, with its name and then a line of three numbers. A count "
                               "may be wrong, or the file may be in another format."));
        const double capacity = reader.positive(theCapacity);
        const int count = reader.count(theCount, Instance::mostItems);
        reader.number(Tr::tr("the best known number of bins"));
        instances.push_back(withSizes(reader, name, capacity, count));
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
        .construction = packing::onlinePacking,
        .candidate = packing::movablePacking,
    };
}

} // namespace rulewright
