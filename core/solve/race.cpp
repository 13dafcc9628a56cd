#include "core/solve/race.h"

#include "core/base/spelling.h"

namespace rulewright {

Race Race::of(InstancesPointer set, int instance, RuleSet rules, const Race* earlier, const Work& work)
{
    const auto traceOf = [&](const Policy& policy) {
        work.checkpoint();
        return std::make_shared<const Trace>(solve(*set->domain, set->instances[instance], policy));
    };
    Race race{.rules = traceOf(Policy(rules, *set->domain)), .gaps = set->gapsOf(rules, work)};
    if (earlier != nullptr && earlier->set == set && earlier->instance == instance)
        race.alone = earlier->alone;
    while (race.alone.size() < set->domain->heuristics.size())
        race.alone.push_back(traceOf(Policy(static_cast<int>(race.alone.size()))));
    race.set = std::move(set);
    race.instance = instance;
    race.ruleSet = std::move(rules);
    return race;
}

Trace Race::byHand(std::span<const int> heuristics) const
{
    return solveByHand(*set->domain, set->instances[instance], heuristics);
}

std::vector<int> Race::firings() const
{
    std::vector<int> counts(ruleSet.rules.size());
    for (const Step& step : rules->steps)
        ++counts[step.rule];
    return counts;
}

QString Race::story(int step) const
{
    const Domain& domain = *set->domain;
    if (step < 0)
        return domain.term.meaning;
    const Step& made = rules->steps[step];
    QStringList values;
    for (const Condition& condition : ruleSet.rules[made.rule].conditions) {
        const double value = rules->featuresBefore(step)[placeOfTerm(condition.feature, domain.features)];
        values.append(u"%1 = %2"_s.arg(condition.feature, shownNumber(value, 3)));
    }
    values.removeDuplicates();
    const Term& heuristic = domain.heuristics[made.heuristic];
    const QString why = values.isEmpty()
        ? Tr::tr("“else” decides")
        : Tr::tr("rule %1 fires, with %2").arg(made.rule + 1).arg(values.join(u", "_s));
    return Tr::tr("Step %L1 of %L2: %3. %4: %5.")
        .arg(step + 1)
        .arg(rules->stepCount())
        .arg(why, heuristic.name, heuristic.meaning.left(1).toLower() + heuristic.meaning.sliced(1));
}

QString Race::prompt(const Trace& sofar) const
{
    const Instance& solved = set->instances[instance];
    QString advice = Tr::tr("Press a heuristic. Its colour marks what it would do.");
    if (!solved.values.empty())
        return advice;
    const int item = sofar.proposals.front().item;
    return Tr::tr("Item %L1 has size %2, and a bin holds %3.")
               .arg(item + 1)
               .arg(shownNumber(static_cast<double>(solved.sizes[item]) / solved.sizeScale, 7),
                    shownNumber(static_cast<double>(solved.capacity) / solved.sizeScale, 7))
        + u' ' + advice;
}

QString Race::outcome(const Trace* rival, const QString& name) const
{
    const Instance& solved = set->instances[instance];
    QString bound =
        (solved.boundIsOptimum ? Tr::tr("The optimum of “%1” is %2.") : Tr::tr("No solution of “%1” can beat %2."))
            .arg(excerpt(solved.name), shownNumber(solved.bound, 7));
    if (rival == nullptr)
        return bound;
    const double lead = gapOf(solved, rival->objective()) - gapOf(solved, rules->objective());
    const QString rivalWins = name.isEmpty() ? Tr::tr("You win.") : Tr::tr("%1 wins.").arg(name);
    return (lead == 0 ? Tr::tr("It is a draw.") : lead > 0 ? Tr::tr("The rules win.") : rivalWins) + u' ' + bound;
}

QString Race::standing() const
{
    const TableScorer scorer(set->results);
    const bool isTested = !set->results.rowsOf(Group::Test).empty();
    const std::vector<int> rows = set->results.rowsOf(isTested ? Group::Test : Group::Train);
    const Standing mean = scorer.standing(gaps, rows);
    return (isTested ? Tr::tr("%1, in the test group of %2: the rules %3, %4 alone %5, the oracle %6.")
                     : Tr::tr("%1, in the train group of %2: the rules %3, %4 alone %5, the oracle %6."))
        .arg(set->domain->measure, QString::number(rows.size()), shownFixed(mean.rules, 2),
             set->domain->heuristics[scorer.singleBest().value_or(0)].name.toLower(), shownFixed(mean.singleBest, 2),
             shownFixed(mean.oracle, 2));
}

const Domain* domainOfRules(const RuleSet& rules)
{
    for (const Domain& domain : domains()) {
        const auto isOwn = [ids = idsOf(domain.heuristics)](const Rule& rule) {
            return ids.contains(rule.method, Qt::CaseInsensitive);
        };
        if (rules.size() > 0 && std::ranges::all_of(rules.rules, isOwn))
            return &domain;
    }
    return nullptr;
}

} // namespace rulewright
