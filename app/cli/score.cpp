#include "app/cli/evolution_options.h"
#include "app/cli/inputs.h"
#include "core/report/evolution_json.h"
#include "core/rules/table_scoring.h"
#include "core/train/recommendation.h"

#include <QJsonArray>

namespace rulewright::cli {
namespace {

struct Marking {
    const TableScorer& scorer;
    std::vector<int> rows;
    RuleNames names;
};

QJsonObject mark(const Marking& marking, const QString& path)
{
    const RuleSet rules = readRules(path, marking.names);
    const std::vector<Choice> choices = marking.scorer.choose(rules);
    const ResultsTable& table = marking.scorer.table();
    const std::vector<Rule> deciders = rules.allRules();
    QJsonArray datasets;
    for (const int row : marking.rows) {
        const Rule& decider = deciders[choices[row].decider];
        datasets.append(QJsonObject{
            {u"dataset"_s, table.rows[row].dataset},
            {u"size"_s, table.rows[row].size ? QJsonValue(*table.rows[row].size) : QJsonValue()},
            {u"group"_s, groupName(table.rows[row].group)},
            {u"rule"_s, choices[row].rule + 1},
            {u"method"_s, decider.lead.empty() ? decider.method : pickAsText(decider)},
            {u"schedule"_s, asJson(marking.scorer.scheduleOf(rules.presolver, decider, choices[row].featureSeconds))},
            {u"score"_s, choices[row].score}});
    }
    const Standing standing = marking.scorer.standing(choices, marking.rows);
    const auto singleBest = marking.scorer.singleBest();
    return {{u"file"_s, path},
            {u"rules"_s, rules.size()},
            {u"mean"_s, standing.rules},
            {u"single_best"_s, standing.singleBest},
            {u"single_best_method"_s, singleBest ? QJsonValue(table.methods[*singleBest]) : QJsonValue()},
            {u"oracle"_s, standing.oracle},
            {u"gap_closed"_s, standing.gapClosed()},
            {u"solved"_s, standing.solved},
            {u"measure"_s, table.measure()},
            {u"datasets"_s, datasets}};
}

QString shown(const QJsonValue& score)
{
    return shownScore(score.toDouble(unknown));
}

void printBaselines(const QJsonObject& marks)
{
    if (!marks[u"single_best_method"].isString())
        return print(Tr::tr("\nThe table has no scores."));
    print(Tr::tr("\nSingle best method (%1): %2. Oracle: %3.")
              .arg(marks[u"single_best_method"].toString(), shown(marks[u"single_best"]), shown(marks[u"oracle"])));
}

void scoreOne(const Invocation& call, const Marking& marking)
{
    const QJsonObject marks = mark(marking, call.argument(0));
    if (call.wantsJson())
        return printJson(marks);
    QList<QStringList> rows;
    const QJsonArray datasets = marks[u"datasets"].toArray();
    for (const auto& row : datasets) {
        rows.append({row[u"dataset"].toString(), row[u"size"].toVariant().toString(), row[u"group"].toString(),
                     QString::number(row[u"rule"].toInt()), row[u"method"].toString(), shown(row[u"score"])});
    }
    printTable({marking.scorer.table().isOfInstances() ? Tr::tr("Instance") : Tr::tr("Dataset"), u'>' + Tr::tr("Size"),
                Tr::tr("Group"), u'>' + Tr::tr("Rule"), Tr::tr("Method"), u'>' + marking.scorer.table().measure()},
               rows);
    printBaselines(marks);
    if (marks[u"single_best_method"].isString())
        print(Tr::tr("Mean score of the rules: %1.").arg(shown(marks[u"mean"])));
}

void scoreMany(const Invocation& call, const Marking& marking)
{
    QJsonArray files;
    QList<QStringList> rows;
    QJsonObject lastMarked;
    int broken = 0;
    for (const QString& path : call.arguments()) {
        try {
            lastMarked = mark(marking, path);
            files.append(lastMarked);
            rows.append(
                {path, QString::number(lastMarked[u"rules"].toInt()), shown(lastMarked[u"mean"].toDouble(unknown))});
        } catch (const Error& error) {
            ++broken;
            note(error.message());
            files.append(QJsonObject{{u"file"_s, path}, {u"error"_s, error.message()}});
            rows.append({path, {}, Tr::tr("broken")});
        }
    }
    if (call.wantsJson()) {
        printJson({{u"files"_s, files}});
    } else {
        printTable({Tr::tr("File"), u'>' + Tr::tr("Rules"), u'>' + Tr::tr("Mean score")}, rows);
        if (!lastMarked.isEmpty())
            printBaselines(lastMarked);
    }
    if (broken > 0)
        throw Error(Tr::tr("Files that could not be scored: %1 of %2.").arg(broken).arg(files.size()));
}

void score(Invocation& call)
{
    const QString group = call.choice(u"group"_s, {u"all"_s, u"train"_s, u"test"_s});
    const ResultsTable table = loadTable(call);
    const TableScorer scorer(table);
    Marking marking{scorer, table.rowsOf(), scorer.names()};
    if (group != "all"_L1)
        marking.rows = table.rowsOf(group == groupName(Group::Train) ? Group::Train : Group::Test);
    if (marking.rows.empty())
        throw Error(call.value(u"table"_s), Tr::tr("the table has no rows in the group “%1”.").arg(group));
    // A table of our own meta-features is about our own methods, even if it has no scores.
    if (!marking.names.methods
        && std::ranges::all_of(table.features, [](const QString& id) { return featureIds().contains(id); }))
        marking.names.methods = trainableNames().methods;
    (call.arguments().size() == 1 ? scoreOne : scoreMany)(call, marking);
}

} // namespace

Command scoreCommand()
{
    return {u"score"_s,
            Tr::tr("Apply rule files to a results table."),
            u"RULES..."_s,
            {tableOption(), featureCostsOption(), {u"group"_s, Tr::tr("The rows to score."), u"all|train|test"_s}},
            score};
}

} // namespace rulewright::cli
