#include "app/cli/inputs.h"
#include "core/base/output.h"
#include "core/evolve/analysis.h"
#include "core/evolve/validation.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace rulewright::cli {
namespace {

EvolutionSettings settingsOf(const Invocation& call)
{
    if (call.isSet(u"settings"_s) && call.isSet(u"preset"_s))
        throw UsageError(Tr::tr("Give --settings or --preset, not both."));
    const auto preset = call.chosen<Preset>(u"preset"_s, presetIds());
    EvolutionSettings settings =
        call.isSet(u"settings"_s) ? readEvolutionSettings(call.value(u"settings"_s)) : EvolutionSettings::of(preset);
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

ResultsTable tableToEvolveOn(const Invocation& call)
{
    const QRegularExpression ignored(QRegularExpression::anchoredPattern(call.value(u"ignore"_s)));
    if (!ignored.isValid())
        throw UsageError(Tr::tr("--ignore takes a regular expression: %1.").arg(ignored.errorString()));
    return loadTable(call).without([&](const QString& id) { return ignored.match(id).hasMatch(); });
}

void writeAnalysis(const Evolution& evolution, const QDir& folder, const Invocation& call)
{
    for (const AnalysisTable& table : analyse(evolution, call.work().quiet())) {
        const QString path = folder.filePath(table.id + u".csv"_s);
        checkOutputPath(path, call.inputPaths());
        writeFile(path, table.toCsv());
    }
}

QJsonObject standingAsJson(const Standing& standing)
{
    return {{u"rules"_s, standing.rules}, {u"single_best"_s, standing.singleBest}, {u"oracle"_s, standing.oracle}};
}

QJsonObject validationAsJson(const Validation& validation)
{
    QJsonArray families;
    for (const UnseenFamily& family : validation.families) {
        QJsonObject entry = standingAsJson(family.standing);
        entry.insert(u"family"_s, family.name);
        entry.insert(u"fold"_s, family.fold);
        families.append(entry);
    }
    QJsonObject json = standingAsJson(validation.unseen);
    json.insert(u"p_value"_s, validation.test.p);
    json.insert(u"families"_s, families);
    return json;
}

QStringList standingRow(const QString& name, const Standing& standing)
{
    return {name, shownScore(standing.rules), shownScore(standing.singleBest), shownScore(standing.oracle)};
}

QString rulesOnOneLine(const RuleSet& rules)
{
    return toText(RuleSet{rules.rules}).trimmed().replace(u'\n', u"; "_s);
}

void evolve(Invocation& call)
{
    const QString output = call.outputPath();
    const EvolutionSettings settings = settingsOf(call);
    EvolutionTask task{std::make_shared<const ResultsTable>(tableToEvolveOn(call)), settings};
    const TableScorer scorer(*task.table);
    if (call.isSet(u"start"_s))
        task.start = readRules(call.value(u"start"_s), scorer.names());
    if (call.isSet(u"analysis"_s))
        makeFolder(call.value(u"analysis"_s));
    const bool validates = call.isSet(u"validate"_s);

    Evolution evolution(task);
    evolution.finish(call.work().step(0.0, validates ? 0.1 : 1.0, Tr::tr("Evolving")));
    const RuleSet rules = evolution.bestRules();
    writeFile(output, toText(rules).toUtf8());
    if (call.isSet(u"analysis"_s))
        writeAnalysis(evolution, call.value(u"analysis"_s), call);
    const auto validation = validates ? std::optional(validate(task, call.work().step(0.1, 1.0))) : std::nullopt;

    if (validation && task.start && call.wantsJson())
        note(noteOnStartingRules());

    const std::vector<Choice> choices = scorer.choose(rules);
    const Standing train = scorer.standing(choices, task.table->rowsOf(Group::Train));
    const Standing test = scorer.standing(choices, task.table->rowsOf(Group::Test));
    if (call.wantsJson()) {
        QJsonObject json{{u"train"_s, train.rules},   {u"test"_s, test.rules},
                         {u"rules"_s, rules.size()},  {u"single_best"_s, train.singleBest},
                         {u"oracle"_s, train.oracle}, {u"seconds"_s, call.seconds()}};
        if (validation)
            json.insert(u"unseen"_s, validationAsJson(*validation));
        QJsonArray front;
        for (const TimedRules& point : evolution.front())
            front.append(QJsonObject{{u"score"_s, point.score},
                                     {u"seconds"_s, point.seconds},
                                     {u"rules"_s, toText(RuleSet{point.rules.rules})}});
        if (settings.minimiseTime)
            json.insert(u"front"_s, front);
        return printJson(json);
    }

    print(toText(RuleSet{rules.rules}));
    QList<QStringList> rows{standingRow(Tr::tr("Train group"), train), standingRow(Tr::tr("Test group"), test)};
    if (validation)
        rows.append(standingRow(Tr::tr("Unseen families"), validation->unseen));
    printTable({{}, u'>' + Tr::tr("Rules"), u'>' + Tr::tr("Single best"), u'>' + Tr::tr("Oracle")}, rows);
    print(u'\n'
          + (validation ? verdictOf(validation->test, Tr::tr("the single best method"))
                        : Tr::tr("Only --validate tells how the rules do on new datasets.")));
    if (validation && task.start)
        print(noteOnStartingRules());
    for (const TimedRules& point : evolution.front())
        print(Tr::tr("%1 in %2 s: %3")
                  .arg(shownScore(point.score), shownNumber(point.seconds, 3), rulesOnOneLine(point.rules)));
    print(Tr::tr("Saved as %1.").arg(output));
}

} // namespace

Command evolveCommand()
{
    return {
        u"evolve"_s,
        Tr::tr("Evolve selection rules on a results table."),
        {},
        {
            outputOption(Tr::tr("The rule file to write."), u"RULES"_s),
            tableOption(),
            {u"preset"_s, Tr::tr("Short rules that hold on new datasets, or the thesis's algorithm."),
             u"robust|thesis"_s},
            {u"settings"_s, Tr::tr("A settings file, as the window saves it. Other options override it."), u"FILE"_s},
            {u"runs"_s, Tr::tr("Independent runs, of which the best is kept."), u"N"_s},
            {u"population"_s, Tr::tr("Rule sets in a run."), u"N"_s},
            {u"generations"_s, Tr::tr("Generations in a run."), u"N"_s},
            {u"without"_s, Tr::tr("Switch an operator off, such as block-crossover. It can be repeated."),
             u"OPERATOR"_s},
            {u"start"_s, Tr::tr("Start from these rules. Those marked “# locked” stay."), u"FILE"_s},
            {u"ignore"_s, Tr::tr("Leave out the meta-features and methods whose whole id matches."), u"REGEX"_s},
            {u"time"_s, Tr::tr("Also minimise running time, and list the Pareto front.")},
            {u"time-price"_s, Tr::tr("What a score must gain to be worth twice the time, such as 0.002."), u"X"_s},
            {u"validate"_s, Tr::tr("Repeat it all with dataset families left out, and score on those.")},
            {u"analysis"_s, Tr::tr("Write the statistics of the runs to this folder, as CSV."), u"FOLDER"_s},
            seedOption(),
        },
        evolve};
}

} // namespace rulewright::cli
