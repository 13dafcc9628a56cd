#include "app/cli/evolution_options.h"
#include "core/base/output.h"
#include "core/solve/pair_study.h"
#include "core/stats/summary.h"

#include <QJsonArray>

namespace rulewright::cli {
namespace {

struct Solved {
    Solution solution;
    double objective = 0.0;
};

/// Prints each instance's result, unless JSON is wanted, and returns it all as JSON.
QJsonObject solveEach(const Invocation& call, const Domain& domain, const std::vector<Instance>& instances,
                      const std::function<Solved(const Instance&)>& solveOne)
{
    QJsonArray entries;
    QList<QStringList> rows;
    std::vector<double> gaps;
    for (const Instance& instance : instances) {
        call.work().report(static_cast<double>(gaps.size()) / static_cast<double>(instances.size()));
        const auto [solution, objective] = solveOne(instance);
        gaps.push_back(gapOf(instance, objective));
        QJsonArray places;
        std::ranges::copy(solution, std::back_inserter(places));
        entries.append(QJsonObject{{u"name"_s, instance.name},
                                   {u"objective"_s, objective},
                                   {u"bound"_s, instance.bound},
                                   {u"bound_is_optimum"_s, instance.boundIsOptimum},
                                   {u"gap"_s, gaps.back()},
                                   {u"solution"_s, places}});
        rows.append({instance.name, exactNumber(objective), exactNumber(instance.bound), shownScore(gaps.back())});
    }
    rows.append({Tr::tr("Mean"), {}, {}, shownScore(meanOf(gaps))});
    const bool areOptima = std::ranges::all_of(instances, &Instance::boundIsOptimum);
    if (!call.wantsJson())
        printTable({Tr::tr("Instance"), u'>' + domain.objective,
                    u'>' + (areOptima ? Tr::tr("Optimum") : Tr::tr("Bound")), u'>' + domain.measure},
                   rows);
    return {{u"instances"_s, entries}, {u"gap"_s, meanOf(gaps)}};
}

void solveWithRules(Invocation& call)
{
    const Domain& domain = chosenDomain(call);
    const Policy policy(readRules(call.argument(0), ruleNamesOf(domain)), domain);
    const InstancesPointer set =
        InstanceSet::of(domain, {}, readInstances(domain, call.arguments().sliced(1), call.work().quiet()), {});
    QJsonObject json = solveEach(call, domain, set->instances, [&](const Instance& instance) {
        const Trace trace = solve(domain, instance, policy);
        return Solved{trace.solution, trace.objective()};
    });

    const ScoreMatrix scores(set->results);
    QJsonObject heuristics;
    QList<QStringList> rows;
    for (int index = 0; const Term& heuristic : domain.heuristics) {
        const double gap = scores.mean(index++, set->results.rowsOf());
        heuristics.insert(heuristic.id, gap);
        rows.append({heuristic.id, shownScore(gap)});
    }
    json.insert(u"heuristics"_s, heuristics);
    json.insert(u"oracle"_s, scores.oracle(set->results.rowsOf()));
    if (call.wantsJson())
        return printJson(json);
    rows.append({Tr::tr("The best for each instance"), shownScore(json[u"oracle"].toDouble())});
    print();
    printTable({Tr::tr("Heuristic alone"), u'>' + domain.measure}, rows);
}

void search(Invocation& call)
{
    const Domain& domain = chosenDomain(call);
    SearchSettings settings;
    if (call.isSet(u"selector"_s))
        settings.selector = static_cast<Selector>(chosenTerm(call, u"selector"_s, selectors()));
    if (call.isSet(u"acceptance"_s))
        settings.acceptance = static_cast<Acceptance>(chosenTerm(call, u"acceptance"_s, acceptances()));
    settings.evaluations =
        call.integer(u"evaluations"_s, 1, SearchSettings::mostEvaluations).value_or(settings.evaluations);
    settings.seed = call.integer(u"seed"_s, 0, std::numeric_limits<int>::max()).value_or(0);
    const std::optional<int> seeds = call.integer(u"compare"_s, 2, mostSearchSeeds);
    const std::vector<Instance> instances = readInstances(domain, call.arguments(), call.work().quiet());
    if (seeds)
        return printLeague(call, comparePairs(domain, instances, settings, *seeds, call.work()), domain.measure);
    const QJsonObject json = solveEach(call, domain, instances, [&](const Instance& instance) {
        const Search found = searchOnline(domain, instance, settings, call.work().quiet());
        return Solved{found.solution, found.objective};
    });
    if (call.wantsJson())
        printJson(json);
}

void generate(Invocation& call)
{
    const QString output = call.outputPath();
    const Domain& domain = chosenDomain(call);
    const int family = chosenTerm(call, u"family"_s, domain.families);
    const int count = call.integer(u"count"_s, 1, Instance::mostItems).value_or(usualInstanceCount(domain, family));
    writeFile(output, domain.write(generateInstances(domain, family, count, call.settings().seed, call.work())));
    if (call.wantsJson())
        return printJson({{u"instances"_s, count}});
    print(Tr::tr("Saved as %1.").arg(output));
}

} // namespace

std::vector<Command> solveCommands()
{
    QStringList families;
    for (const Domain& domain : domains())
        families.append(u"%1: %2."_s.arg(domain.term.id, idsOf(domain.families).join(u", "_s)));
    return {
        {u"generate"_s,
         Tr::tr("Write random instances of a problem, in OR-Library's format."),
         {},
         {outputOption(Tr::tr("The file to write."), u"INSTANCES"_s),
          problemOption(),
          {u"family"_s, families.join(u' '), u"NAME"_s},
          {u"count"_s, Tr::tr("How many. The default is enough to evolve rules on."), u"N"_s},
          seedOption()},
         generate},
        {u"solve"_s,
         Tr::tr("Solve instances with rules that pick a heuristic at each step."),
         u"RULES FILE..."_s,
         {problemOption()},
         solveWithRules},
        {u"search"_s,
         Tr::tr("Improve solutions by choosing among perturbative heuristics online."),
         u"FILE..."_s,
         {problemOption(),
          {u"selector"_s, Tr::tr("What picks the heuristic. The default is choice-function."),
           idsOf(selectors()).join(u'|')},
          {u"acceptance"_s, Tr::tr("What accepts its result. The default is late."), idsOf(acceptances()).join(u'|')},
          {u"evaluations"_s, Tr::tr("Calls of a heuristic for each instance. The default is 5,000."), u"N"_s},
          {u"compare"_s, Tr::tr("Compare every pair of selector and criterion over this many seeds."), u"N"_s},
          seedOption()},
         search},
    };
}

} // namespace rulewright::cli
