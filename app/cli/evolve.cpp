#include "app/cli/evolution_options.h"
#include "core/base/output.h"
#include "core/evolve/analysis.h"
#include "core/evolve/validation.h"

#include <QDir>
#include <QJsonArray>

namespace rulewright::cli {
namespace {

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
    const bool validates = call.isSet(u"validate"_s);
    EvolutionTask task = chosenTask(call, validates);
    const InstancesPointer& instances = task.instances;
    if (call.isSet(u"start"_s))
        task.start = readRules(call.value(u"start"_s),
                               instances ? ruleNamesOf(*instances->domain) : TableScorer(*task.table).names());
    if (call.isSet(u"analysis"_s))
        makeFolder(call.value(u"analysis"_s));

    Evolution evolution(task);
    evolution.finish(call.work().step(0.0, validates && !instances ? 0.1 : 1.0, Tr::tr("Evolving")));
    const RuleSet rules = evolution.bestRules();
    writeFile(output, toText(rules).toUtf8());
    if (call.isSet(u"analysis"_s))
        writeAnalysis(evolution, call.value(u"analysis"_s), call);
    std::optional<Validation> validation;
    if (validates)
        validation = instances ? validate(rules, *instances) : validate(task, call.work().step(0.1, 1.0));
    const bool notesStart = validates && task.start && !instances;
    if (notesStart && call.wantsJson())
        note(noteOnStartingRules());

    const auto [train, test] = evolution.problem().standingsOf(rules);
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
        if (task.settings.minimiseTime)
            json.insert(u"front"_s, front);
        return printJson(json);
    }

    print(toText(RuleSet{rules.rules}));
    QList<QStringList> rows{standingRow(Tr::tr("Train group"), train), standingRow(Tr::tr("Test group"), test)};
    if (validation && !instances)
        rows.append(standingRow(Tr::tr("Unseen families"), validation->unseen));
    printTable({instances ? instances->domain->measure : QString(), u'>' + Tr::tr("Rules"),
                u'>' + Tr::tr("Single best"), u'>' + Tr::tr("Oracle")},
               rows);
    print(u'\n'
          + (validation ? validation->verdict() : Tr::tr("Only --validate tells how the rules do on new datasets.")));
    if (notesStart)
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
        Tr::tr("Evolve selection rules on a results table, or on instances of a problem."),
        u"[FILE...]"_s,
        QList{outputOption(Tr::tr("The rule file to write."), u"RULES"_s)} + taskOptions() + QList<QCommandLineOption>{
            {u"start"_s, Tr::tr("Start from these rules. Those marked “# locked” stay."), u"FILE"_s},
            {u"validate"_s, Tr::tr("Score on families of datasets that are left out in turn, or on a third of the instances.")},
            {u"analysis"_s, Tr::tr("Write the statistics of the runs to this folder, as CSV."), u"FOLDER"_s},
        },
        evolve};
}

} // namespace rulewright::cli
