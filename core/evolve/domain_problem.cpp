#include "core/evolve/domain_problem.h"

#include "core/base/files.h"
#include "core/stats/summary.h"

#include <cmath>

namespace rulewright {
namespace {

/// Rules just above `else` that pick its heuristic change nothing.
Genome withoutIdleEnd(Genome genome)
{
    while (genome.size() > 0 && genome[genome.size() - 1].method == genome[genome.size()].method)
        genome.remove(genome.size() - 1);
    return genome;
}

} // namespace

DomainProblem::DomainProblem(const EvolutionTask& task)
    : Problem(task, task.table->rowsOf(), repertoireFor(task))
    , m_scorer(set().results)
    , m_train(set().results.rowsOf(Group::Train))
    , m_singleBest(m_scorer.singleBest().value_or(0))
    , m_singleBestGap(m_scorer.scores().mean(m_singleBest, m_train))
{
    if (settings().minimiseTime || settings().timePrice > 0)
        throw Error(Tr::tr("Time can be an objective only on a results table."));
    if (settings().preset == Preset::Committee)
        throw Error(Tr::tr("A committee can only be evolved on a results table."));
    if (table().methods.isEmpty())
        throw Error(Tr::tr("No heuristic is left to choose."));
    if (rows().empty())
        throw Error(Tr::tr("No item fits in these instances, so there is nothing to choose."));
    Random(0).shuffle(m_train);
}

Fitness DomainProblem::fitnessOf(const Genome& genome, Scratch& scratch, double bar) const
{
    constexpr double standardErrors = 2.0;
    double price = genome.size() > 0 ? settings().entryPrice : 0.0;
    for (const GeneRule& rule : genome.all())
        price += rule.locked ? 0.0 : settings().conditionPrice * rule.size;
    const double charge = price * m_singleBestGap;

    // A population breeds the same rules again and again.
    constexpr std::size_t mostGapsKept = 200'000;
    if (scratch.gaps.size() * m_train.size() > mostGapsKept)
        scratch.gaps.clear();
    auto& [policy, gaps] = *scratch.gaps.try_emplace(Policy(decode(withoutIdleEnd(genome)), *set().domain)).first;
    const auto all = static_cast<double>(m_train.size());
    const double fewest = std::clamp(all / 12, 3.0, 20.0);
    double count = 0.0;
    double total = 0.0;
    // Differences from the single best heuristic vary less than the gaps do.
    double sum = 0.0;
    double squares = 0.0;
    for (std::size_t place = 0; const int instance : m_train) {
        if (count >= fewest) {
            const double variance = std::max(squares - sum * sum / count, 0.0) / (count - 1);
            const double doubt = standardErrors * std::sqrt(variance * (1 / count - 1 / all));
            if (merit(m_singleBestGap + sum / count - doubt + charge) < bar)
                return {.merit = hopeless};
        }
        if (place == gaps.size())
            gaps.push_back(gapOn(instance, policy, scratch));
        const double gap = gaps[place++];
        const double difference = gap - m_scorer.scores().at(instance, m_singleBest);
        ++count;
        total += gap;
        sum += difference;
        squares += difference * difference;
    }
    return {merit(total / all + charge), total / all};
}

double DomainProblem::testScoreOf(const Genome& genome) const
{
    const Policy policy(decode(genome), *set().domain);
    Scratch scratch;
    std::vector<double> gaps;
    std::ranges::transform(set().results.rowsOf(Group::Test), std::back_inserter(gaps),
                           [&](int instance) { return gapOn(instance, policy, scratch); });
    return meanOf(gaps);
}

Standings DomainProblem::standingsOf(const RuleSet& rules) const
{
    return m_scorer.standings(set().gapsOf(rules));
}

int DomainProblem::singleBest() const
{
    return std::max(static_cast<int>(table().methods.indexOf(set().results.methods[m_singleBest])), 0);
}

std::vector<int> DomainProblem::actionsThatSuit(int /*place*/) const
{
    std::vector<int> all(table().methods.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

QString DomainProblem::origin() const
{
    const QString checksum = checksumOf(set().domain->write(set().instancesOf(Group::Train)));
    return u"problem %1, md5 %2, %3 training instances"_s.arg(set().domain->term.id, checksum).arg(m_train.size());
}

double DomainProblem::gapOn(int instance, const Policy& policy, Scratch& scratch) const
{
    if (!scratch.construction)
        scratch.construction = set().domain->construction();
    const Instance& solved = set().instances[instance];
    return gapOf(solved, objectiveWith(policy, solved, *scratch.construction));
}

EvolutionSettings usualSettingsFor(const InstanceSet& instances)
{
    constexpr double usualItems = 100'000;
    double items = 0.0;
    for (const int row : instances.results.rowsOf(Group::Train))
        items += instances.instances[row].itemCount();
    const double scale = items / usualItems;
    return {.preset = Preset::Robust,
            .population = 24,
            .generations = static_cast<int>(std::clamp(120 / scale, 10.0, 60.0)),
            .runs = scale > 1.5 ? 2 : 4,
            .mutationRate = 0.8,
            .mostRules = 5,
            .mostConditions = 2,
            // With few items a condition gains more by chance, so it must cost more.
            .conditionPrice = roundedTo(std::min(0.004 / std::sqrt(scale), 0.05), 1)};
}

} // namespace rulewright
