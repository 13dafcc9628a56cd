#include "app/cli/evolution_options.h"
#include "core/base/output.h"
#include "core/evolve/analysis.h"
#include "core/report/evolution_json.h"

#include <QDir>

#include <cmath>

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

void printForPeople(const EvolutionTask& task, const Evolved& evolved)
{
    print(evolved.rules.voters.empty() ? toText(evolved.rules.bare())
                                       : Tr::tr("A committee of %1 rule sets.\n").arg(evolved.rules.voters.size() + 1));
    const bool countsSolved = task.table->scenario.cutoff.has_value();
    QList<QStringList> rows;
    const auto addRow = [&](const QString& name, const Standing& standing) {
        if (!std::isnan(standing.oracle))
            rows.append({name, shownScore(standing.rules), shownScore(standing.singleBest), shownScore(standing.oracle),
                         shownFixed(100 * standing.gapClosed(), 1),
                         countsSolved ? shownFixed(standing.solved, 0) : QString()});
    };
    addRow(Tr::tr("Train group"), evolved.standings.train);
    addRow(Tr::tr("Test group"), evolved.standings.test);
    if (evolved.validation && !task.instances)
        addRow(task.table->isOfInstances() ? Tr::tr("Unseen instances") : Tr::tr("Unseen families"),
               evolved.validation->unseen);
    for (const BaselineStanding& baseline : evolved.baselines)
        addRow(u"  "_s + baseline.name, baseline.standing);
    printTable({task.measure(), u'>' + Tr::tr("Rules"), u'>' + Tr::tr("Single best"), u'>' + Tr::tr("Oracle"),
                u'>' + Tr::tr("Gap closed, %"), countsSolved ? u'>' + Tr::tr("Solved") : QString()},
               rows);
    print(u'\n'
          + (evolved.validation ? evolved.validation->verdict()
                                : Tr::tr("Only --validate tells how the rules do on new data.")));
    for (const FrontPoint& point : evolved.front) {
        const QString rules = toText(point.rules.bare()).trimmed().replace(u'\n', u"; "_s);
        print(task.settings.minimiseTime
                  ? Tr::tr("%1 in %2 s: %3").arg(shownScore(point.score), shownNumber(point.seconds, 3), rules)
                  : u"%1: %2"_s.arg(shownScore(point.score), rules));
    }
}

void evolve(Invocation& call)
{
    const QString output = call.outputPath();
    const Checks checks{call.isSet(u"validate"_s), call.isSet(u"baselines"_s), call.isSet(u"sizes"_s)};
    const bool validates = checks.validates();
    EvolutionTask task = chosenTask(call, validates);
    const InstancesPointer& instances = task.instances;
    if (call.isSet(u"start"_s))
        task.start = readRules(call.value(u"start"_s),
                               instances ? ruleNamesOf(*instances->domain) : TableScorer(*task.table).names());
    if (call.isSet(u"analysis"_s))
        makeFolder(call.value(u"analysis"_s));

    Evolution evolution(task);
    const double evolving = validates && !instances ? 0.1 : 1.0;
    evolution.finish(call.work().step(0.0, evolving, Tr::tr("Evolving")));
    writeFile(output, toText(evolution.bestRules()).toUtf8());
    if (call.isSet(u"analysis"_s))
        writeAnalysis(evolution, call.value(u"analysis"_s), call);
    const Evolved evolved = outcomeOf(evolution, task, checks, call.work().step(evolving, 1.0));
    if (validates && task.start && !instances)
        note(noteOnStartingRules());
    if (call.wantsJson()) {
        QJsonObject json = toJson(task, evolved);
        json.insert(u"seconds"_s, call.seconds());
        return printJson(json);
    }
    printForPeople(task, evolved);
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
            {u"baselines"_s, Tr::tr("Validate, beside one schedule, nearest neighbours and random forests.")},
{u"sizes"_s, Tr::tr("List ever shorter versions of the rules, with their scores.")},
{u"analysis"_s, Tr::tr("Write the statistics of the runs to this folder, as CSV."), u"FOLDER"_s},
        },
        evolve};
}

} // namespace rulewright::cli
