#include "app/cli/evolution_options.h"
#include "core/base/output.h"
#include "core/evolve/analysis.h"
#include "core/evolve/front.h"
#include "core/evolve/validation.h"

#include <QDir>
#include <QJsonArray>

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

QJsonObject standingAsJson(const Standing& standing)
{
    return {{u"rules"_s, standing.rules}, {u"single_best"_s, standing.singleBest}, {u"oracle"_s, standing.oracle}};
}

QJsonObject validationAsJson(const Validation& validation, const std::vector<BaselineStanding>& baselines)
{
    QJsonArray families;
    for (const UnseenFamily& family : validation.families) {
        QJsonObject entry = standingAsJson(family.standing);
        entry.insert(u"family"_s, family.name);
        entry.insert(u"fold"_s, family.fold);
        families.append(entry);
    }
    QJsonArray picks;
    for (const std::vector<UnseenPick>& ofFamily : validation.picks) {
        for (const auto& [dataset, schedule, featureSeconds, score, presolving] : ofFamily)
            picks.append(QJsonObject{{u"dataset"_s, dataset},
                                     {u"schedule"_s, asJson(schedule)},
                                     {u"presolving"_s, presolving},
                                     {u"feature_seconds"_s, featureSeconds},
                                     {u"score"_s, score}});
    }
    QJsonObject others;
    for (const auto& [id, name, standing] : baselines)
        others.insert(id,
                      QJsonObject{{u"score"_s, standing.rules},
                                  {u"gap_closed"_s, standing.gapClosed()},
                                  {u"solved"_s, standing.solved}});
    QJsonObject json = standingAsJson(validation.unseen);
    json.insert(u"gap_closed"_s, validation.unseen.gapClosed());
    json.insert(u"solved"_s, validation.unseen.solved);
    json.insert(u"p_value"_s, validation.test.p);
    json.insert(u"families"_s, families);
    json.insert(u"picks"_s, picks);
    json.insert(u"baselines"_s, others);
    return json;
}

QJsonArray frontAsJson(const std::vector<FrontPoint>& front)
{
    QJsonArray points;
    for (const FrontPoint& point : front)
        points.append(QJsonObject{{u"score"_s, point.score},
                                  {u"seconds"_s, point.seconds},
                                  {u"conditions"_s, point.rules.conditionCount()},
                                  {u"rules"_s, toText(point.rules.bare())}});
    return points;
}

struct Evolved {
    RuleSet rules;
    Standings standings;
    std::vector<FrontPoint> front;
    std::optional<Validation> validation;
    std::vector<BaselineStanding> baselines;
};

void printAsJson(const Invocation& call, const EvolutionTask& task, const Evolved& evolved)
{
    const auto& [train, test] = evolved.standings;
    QJsonObject json{{u"train"_s, train.rules},
                     {u"test"_s, test.rules},
                     {u"rules"_s, evolved.rules.size()},
                     {u"single_best"_s, train.singleBest},
                     {u"oracle"_s, train.oracle},
                     {u"measure"_s, task.measure()},
                     {u"lower_is_better"_s, task.table->lowerIsBetter},
                     {u"seconds"_s, call.seconds()}};
    if (evolved.validation)
        json.insert(u"unseen"_s, validationAsJson(*evolved.validation, evolved.baselines));
    if (!evolved.front.empty())
        json.insert(u"front"_s, frontAsJson(evolved.front));
    printJson(json);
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
    const bool validates = call.isSet(u"validate"_s) || call.isSet(u"baselines"_s);
    EvolutionTask task = chosenTask(call, validates);
    const InstancesPointer& instances = task.instances;
    if (call.isSet(u"start"_s))
        task.start = readRules(call.value(u"start"_s),
                               instances ? ruleNamesOf(*instances->domain) : TableScorer(*task.table).names());
    if (call.isSet(u"analysis"_s))
        makeFolder(call.value(u"analysis"_s));

    Evolution evolution(task);
    evolution.finish(call.work().step(0.0, validates && !instances ? 0.1 : 1.0, Tr::tr("Evolving")));
    Evolved evolved{evolution.bestRules()};
    writeFile(output, toText(evolved.rules).toUtf8());
    if (call.isSet(u"analysis"_s))
        writeAnalysis(evolution, call.value(u"analysis"_s), call);
    evolved.standings = evolution.problem().standingsOf(evolved.rules);
    evolved.front = call.isSet(u"sizes"_s) && !task.settings.minimiseTime ? sizeFront(evolution) : timeFront(evolution);
    if (validates)
        evolved.validation = instances ? validate(evolved.rules, *instances)
                                       : validate(task, call.work().step(0.1, 1.0, Tr::tr("Validating")));
    if (call.isSet(u"baselines"_s) && !instances)
        evolved.baselines = validateBaselines(task, call.work().step(0.0, 1.0, Tr::tr("Scoring the baselines")));
    if (validates && task.start && !instances)
        note(noteOnStartingRules());
    if (call.wantsJson())
        return printAsJson(call, task, evolved);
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
