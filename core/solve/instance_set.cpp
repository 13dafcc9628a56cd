#include "core/solve/instance_set.h"

#include "core/base/decoding.h"
#include "core/base/parallel.h"
#include "core/solve/instance_reader.h"

#include <map>

namespace rulewright {
namespace {

std::vector<Instance> prepared(const Domain& domain, std::vector<Instance> instances, const Work& work)
{
    parallelFor(static_cast<int>(instances.size()), work,
                [&](int index) { domain.prepare(instances[index], work.quiet()); });
    return instances;
}

void appendFrom(const QByteArray& text, const QString& path, const Domain& domain, std::vector<Instance>& instances)
{
    constexpr qsizetype mostBytes = qsizetype{32} * mostItemsInAll;
    const auto refuse = [&] { throw Error(path, Tr::tr("instances may have %L1 items in all.").arg(mostItemsInAll)); };
    if (text.size() > mostBytes)
        refuse();
    InstanceReader reader(text, path);
    std::ranges::move(domain.read(reader), std::back_inserter(instances));
    reader.expectEnd();
    if (std::transform_reduce(instances.begin(), instances.end(), 0, std::plus(), std::mem_fn(&Instance::itemCount))
        > mostItemsInAll)
        refuse();
}

void forEachGap(const InstanceSet& set, const Policy& policy, const Work& work,
                const std::function<void(int instance, double gap)>& take)
{
    withWorkers(static_cast<int>(set.instances.size()), work, [&](WorkItems& items) {
        const std::unique_ptr<Construction> construction = set.domain->construction();
        while (const std::optional<int> index = items.next()) {
            const Instance& instance = set.instances[*index];
            take(*index, gapOf(instance, objectiveWith(policy, instance, *construction)));
        }
    });
}

/// Half come from the best single heuristic and half from the example, since rules lead to states of both kinds.
ResultsTable sampleOfStates(const InstanceSet& set, const Work& work)
{
    constexpr int mostSolved = 40;
    constexpr int stepsOfEach = 50;
    const Domain& domain = *set.domain;
    const std::array policies{Policy(TableScorer(set.results).singleBest().value_or(0)),
                              Policy(parseRules(domain.exampleRules), domain)};
    ResultsTable states{idsOf(domain.features), idsOf(domain.heuristics), {}, true};
    const std::vector<int> rows = set.results.rowsOf(Group::Train);
    Random random(0);
    for (int solved = 0; solved < mostSolved && !rows.empty(); ++solved) {
        work.checkpoint();
        const Instance& instance = set.instances[random.pick(rows)];
        const Trace trace = solve(domain, instance, policies[solved % policies.size()]);
        for (int left = trace.steps.empty() ? 0 : stepsOfEach; left > 0; --left) {
            const std::span<const double> features = trace.featuresBefore(random.below(trace.stepCount()));
            states.rows.emplace_back(states.blankRow(instance.name)).features.assign(features.begin(), features.end());
        }
    }
    return states;
}

} // namespace

std::vector<Instance> generateInstances(const Domain& domain, int family, int count, std::uint64_t seed,
                                        const Work& work, int first)
{
    std::vector<Instance> instances;
    instances.reserve(count);
    for (int index = first; index < first + count; ++index) {
        Random random(seed, index);
        instances.emplace_back(domain.generate(family, random)).name =
            domain.families[family].id + u'-' + QString::number(index + 1);
        if (std::int64_t{count} * instances.back().itemCount() > mostItemsInAll)
            throw Error(Tr::tr("Instances may have %L1 items in all.").arg(mostItemsInAll));
    }
    return prepared(domain, std::move(instances), work);
}

std::vector<Instance> readInstances(const Domain& domain, const QStringList& paths, const Work& work)
{
    std::vector<Instance> instances;
    for (const QString& path : paths)
        appendFrom(readText(path, work.quiet()).utf8, path, domain, instances);
    return prepared(domain, std::move(instances), work);
}

std::vector<Instance> parseInstances(const Domain& domain, const QByteArray& text, const QString& path,
                                     const Work& work)
{
    std::vector<Instance> instances;
    appendFrom(text, path, domain, instances);
    return prepared(domain, std::move(instances), work);
}

int usualInstanceCount(const Domain& domain, int family)
{
    constexpr int usualItems = 100'000;
    constexpr int mostInstances = 400;
    Random random(0);
    return std::min(usualItems / domain.generate(family, random).itemCount(), mostInstances);
}

InstancesPointer InstanceSet::of(const Domain& domain, const QString& name, std::vector<Instance> train,
                                 std::vector<Instance> test, const Work& work, std::optional<int> family)
{
    const auto trained = std::ssize(train);
    InstanceSet set{&domain, name, family, std::move(train), {{}, idsOf(domain.heuristics), {}, true}};
    std::ranges::move(test, std::back_inserter(set.instances));
    for (const Instance& instance : set.instances) {
        TableRow& row = set.results.rows.emplace_back(set.results.blankRow(instance.name));
        row.family = QString::number(set.results.rowCount()); // Names may repeat from one file to the next.
        row.group = set.results.rowCount() <= trained ? Group::Train : Group::Test;
    }
    const auto count = static_cast<double>(domain.heuristics.size());
    for (int heuristic = 0; heuristic < count; ++heuristic) {
        forEachGap(set, Policy(heuristic), work.step(heuristic / count, (heuristic + 1) / count),
                   [&](int row, double gap) { set.results.rows[row].cells[heuristic] = Cell::measured(gap); });
    }
    set.states = sampleOfStates(set, work);
    return std::make_shared<const InstanceSet>(std::move(set));
}

InstancesPointer InstanceSet::split(const Domain& domain, const QString& name, std::vector<Instance> all,
                                    const Work& work)
{
    std::vector<Instance> train;
    std::vector<Instance> test;
    std::map<std::tuple<int, std::vector<int>, std::vector<int>>, std::size_t> placeOf;
    for (Instance& instance : all) {
        const auto first =
            placeOf.try_emplace({instance.capacity, instance.sizes, instance.values}, placeOf.size()).first;
        (first->second % 3 == 2 ? test : train).push_back(std::move(instance));
    }
    return of(domain, name, std::move(train), std::move(test), work);
}

InstancesPointer InstanceSet::generated(const Domain& domain, int family, std::uint64_t seed, const Work& work)
{
    const int count = usualInstanceCount(domain, family);
    return of(domain, u"%1, %2"_s.arg(domain.term.name, domain.families[family].name.toLower()),
              generateInstances(domain, family, count, seed, work.step(0.0, 0.4)),
              generateInstances(domain, family, count / 2, seed, work.step(0.4, 0.6), count), work.step(0.6, 1.0),
              family);
}

std::vector<Instance> InstanceSet::instancesOf(Group group) const
{
    std::vector<Instance> chosen;
    std::ranges::transform(results.rowsOf(group), std::back_inserter(chosen), [&](int row) { return instances[row]; });
    return chosen;
}

std::vector<Choice> InstanceSet::gapsOf(const RuleSet& rules, const Work& work) const
{
    std::vector<Choice> gaps(instances.size());
    forEachGap(*this, Policy(rules, *domain), work, [&](int instance, double gap) { gaps[instance].score = gap; });
    return gaps;
}

} // namespace rulewright
