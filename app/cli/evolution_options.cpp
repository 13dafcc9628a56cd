#include "app/cli/evolution_options.h"

#include "app/cli/inputs.h"
#include "core/evolve/domain_problem.h"
#include "core/evolve/selector_problem.h"
#include "core/teach/homework.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace rulewright::cli {
namespace {

EvolutionSettings settingsOf(const Invocation& call, const EvolutionSettings& usual)
{
    if (call.isSet(u"settings"_s) && call.isSet(u"preset"_s))
        throw UsageError(Tr::tr("Give --settings or --preset, not both."));
    const auto preset = call.chosen<Preset>(u"preset"_s, presetIds(), usual.preset);
    EvolutionSettings settings =
        call.isSet(u"settings"_s) ? readEvolutionSettings(call.value(u"settings"_s), usual) : usual.counterpart(preset);
    settings.seed = call.integer(u"seed"_s, 0, std::numeric_limits<int>::max()).value_or(settings.seed);
    settings.runs = call.integer(u"runs"_s, 1, EvolutionSettings::mostRuns).value_or(settings.runs);
    settings.population =
        call.integer(u"population"_s, 2, EvolutionSettings::mostMembers).value_or(settings.population);
    settings.generations =
        call.integer(u"generations"_s, 1, EvolutionSettings::mostGenerations).value_or(settings.generations);
    settings.timePrice = call.number(u"time-price"_s, 0.0, 1.0).value_or(settings.timePrice);
    settings.minimiseTime = settings.minimiseTime || call.isSet(u"time"_s);
    for (const QString& id : call.values(u"without"_s)) {
        if (!operatorIds().contains(id))
            throw UsageError(Tr::tr("--without takes one of: %1.").arg(operatorIds().join(u", "_s)));
        settings.switchedOff[operatorIds().indexOf(id)] = true;
    }
    return settings;
}

ResultsTable withoutIgnored(const ResultsTable& table, const Invocation& call)
{
    const QRegularExpression ignored(QRegularExpression::anchoredPattern(call.value(u"ignore"_s)));
    if (!ignored.isValid())
        throw UsageError(Tr::tr("--ignore takes a regular expression: %1.").arg(ignored.errorString()));
    return table.without([&](const QString& id) { return ignored.match(id).hasMatch(); });
}

EvolutionTask taskWithUsualSettings(const Invocation& call, bool holdsOut)
{
    const bool solves = call.isSet(u"problem"_s) || call.isSet(u"instances"_s) || call.isSet(u"family"_s);
    if (std::ranges::count(std::array{solves, call.isSet(u"homework"_s), call.isSet(u"table"_s)}, true) > 1)
        throw UsageError(Tr::tr("Give only one of --table, --problem and --homework."));
    if (!call.arguments().isEmpty() && !call.isSet(u"instances"_s))
        throw UsageError(Tr::tr("“%1” is one argument too many.").arg(call.argument(0)));
    if (call.isSet(u"homework"_s)) {
        EvolutionTask task = readHomework(call.value(u"homework"_s), call.work().quiet()).task;
        const InstancesPointer& set = task.instances;
        return set && holdsOut && set->results.rowsOf(Group::Test).empty()
            ? EvolutionTask::on(InstanceSet::split(*set->domain, {}, set->instances), task.settings)
            : task;
    }
    if (!solves) {
        const auto table = std::make_shared<const ResultsTable>(loadTable(call));
        return {table, usualSettingsFor(*table)};
    }

    const Domain& domain = chosenDomain(call);
    if (call.isSet(u"instances"_s) == call.isSet(u"family"_s))
        throw UsageError(Tr::tr("--problem needs either --instances or --family."));
    if (call.isSet(u"family"_s)) {
        const InstancesPointer set =
            InstanceSet::generated(domain, chosenTerm(call, u"family"_s, domain.families), 0, call.work().quiet());
        return EvolutionTask::on(set, usualSettingsFor(*set));
    }
    std::vector<Instance> all =
        readInstances(domain, call.values(u"instances"_s) + call.arguments(), call.work().quiet());
    const InstancesPointer set =
        holdsOut ? InstanceSet::split(domain, {}, std::move(all)) : InstanceSet::of(domain, {}, std::move(all), {});
    return EvolutionTask::on(set, usualSettingsFor(*set));
}

} // namespace

QCommandLineOption problemOption()
{
    return {u"problem"_s, Tr::tr("The problem that the instances are of."), domainIds().join(u'|')};
}

const Domain& chosenDomain(const Invocation& call)
{
    if (!call.isSet(u"problem"_s))
        throw UsageError(Tr::tr("--%1 takes one of: %2.").arg(u"problem"_s, domainIds().join(u", "_s)));
    return domainNamed(call.choice(u"problem"_s, domainIds()));
}

int chosenTerm(const Invocation& call, const QString& option, const std::vector<Term>& terms)
{
    if (!call.isSet(option))
        throw UsageError(Tr::tr("--%1 takes one of: %2.").arg(option, idsOf(terms).join(u", "_s)));
    return call.chosen<int>(option, idsOf(terms));
}

QList<QCommandLineOption> subjectOptions()
{
    return {
        tableOption(),
        featureCostsOption(),
        problemOption(),
        {u"instances"_s, Tr::tr("Files of that problem, for rules that choose at each step. More files may follow."),
         u"FILE"_s},
        {u"family"_s, Tr::tr("Generate instances of this family instead, with a test group."), u"NAME"_s},
        {u"homework"_s, Tr::tr("Take the table or instances, and the settings, from homework."), u"FILE"_s},
    };
}

QList<QCommandLineOption> taskOptions()
{
    return subjectOptions()
        + QList<QCommandLineOption>{
            {u"preset"_s, Tr::tr("Short rules that hold on new data, the thesis's algorithm, or many sets that vote."),
             presetIds().join(u'|')},
            {u"settings"_s, Tr::tr("A settings file, as the window saves it. Other options override it."), u"FILE"_s},
            {u"runs"_s, Tr::tr("Independent runs, of which the best is kept."), u"N"_s},
            {u"population"_s, Tr::tr("Rule sets in a run."), u"N"_s},
            {u"generations"_s, Tr::tr("Generations in a run."), u"N"_s},
            {u"without"_s, Tr::tr("Switch an operator off, such as block-crossover. It can be repeated."),
             u"OPERATOR"_s},
            {u"ignore"_s, Tr::tr("Leave out the meta-features and methods whose whole id matches."), u"REGEX"_s},
            {u"time"_s, Tr::tr("Also minimise running time, and list the Pareto front.")},
            {u"time-price"_s, Tr::tr("What a score must gain to be worth twice the time, such as 0.002."), u"X"_s},
            seedOption(),
        };
}

EvolutionTask chosenTask(const Invocation& call, bool holdsOut)
{
    EvolutionTask task = taskWithUsualSettings(call, holdsOut);
    if (call.isSet(u"ignore"_s))
        task.table = std::make_shared<const ResultsTable>(withoutIgnored(*task.table, call));
    task.settings = settingsOf(call, task.settings);
    return task;
}

void printLeague(const Invocation& call, const League& league, const QString& measure)
{
    QJsonArray entries;
    QList<QStringList> rows;
    for (const auto& [name, mean, deviation, meanRank, p] : league.entries) {
        entries.append(QJsonObject{{u"name"_s, name},
                                   {u"mean"_s, mean},
                                   {u"deviation"_s, deviation},
                                   {u"mean_rank"_s, meanRank},
                                   {u"p_value"_s, p}});
        rows.append({name, shownScore(mean), shownScore(deviation), shownFixed(meanRank, 1), shownScore(p)});
    }
    if (call.wantsJson())
        return printJson({{u"league"_s, entries}, {u"trials"_s, league.trials}});
    printTable({{}, u'>' + measure, u'>' + Tr::tr("Deviation"), u'>' + Tr::tr("Mean rank"), u">p"_s}, rows);
    print(u'\n' + league.verdict());
}

} // namespace rulewright::cli
