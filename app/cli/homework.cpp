#include "app/cli/evolution_options.h"
#include "core/base/output.h"
#include "core/formats/csv_writer.h"
#include "core/teach/marking.h"

#include <QFileInfo>
#include <QJsonArray>

namespace rulewright::cli {
namespace {

void setForClass(Invocation& call)
{
    const QString output = call.outputPath();
    if (isStream(output))
        throw UsageError(Tr::tr("Homework is two files, so -o must name a file."));
    if (call.isSet(u"ignore"_s) && call.isSet(u"problem"_s))
        throw UsageError(Tr::tr("Homework on instances offers every feature and heuristic, so it takes no --ignore."));
    if (QFileInfo::exists(keyPathFor(output)))
        throw Error(keyPathFor(output), Tr::tr("this key is of other homework. Move it, or choose another name."));
    writeHomework(setHomework(QFileInfo(output).completeBaseName(), chosenTask(call, true), call.work()), output);
    if (call.wantsJson())
        return printJson({{u"homework"_s, output}, {u"key"_s, keyPathFor(output)}});
    print(Tr::tr("Hand out %1, and keep %2 for marking.").arg(output, keyPathFor(output)));
}

void markClass(Invocation& call)
{
    const QString output = call.isSet(u"output"_s) ? call.outputPath() : QString();
    checkCsvName(output);
    const Marks marks =
        markAnswers(readHomework(call.argument(0), call.work().quiet()), call.arguments().sliced(1), call.work());
    if (!output.isEmpty())
        writeFile(output, marks.toCsv());
    QJsonArray answers;
    QList<QStringList> rows;
    for (const auto& [file, fault, rank, rules, train, test] : marks.answers) {
        if (fault.isEmpty()) {
            answers.append(QJsonObject{
                {u"file"_s, file}, {u"rank"_s, rank}, {u"rules"_s, rules}, {u"train"_s, train}, {u"hidden"_s, test}});
            rows.append({QString::number(rank), file, shownScore(test), shownScore(train), QString::number(rules), {}});
        } else {
            answers.append(QJsonObject{{u"file"_s, file}, {u"error"_s, fault}});
            rows.append({{}, file, {}, {}, {}, fault});
        }
    }
    if (call.wantsJson())
        return printJson({{u"answers"_s, answers},
                          {u"single_best"_s, marks.baselines.singleBest},
                          {u"oracle"_s, marks.baselines.oracle}});
    printTable({u'>' + Tr::tr("Rank"),
                Tr::tr("File"),
                u'>' + Tr::tr("Hidden part"),
                u'>' + Tr::tr("Students' part"),
                u'>' + Tr::tr("Rules"),
                {}},
               rows);
    print(u'\n' + marks.summary());
}

} // namespace

std::vector<Command> homeworkCommands()
{
    return {{u"homework set"_s, Tr::tr("Write homework for a class, and a key with its hidden test part."),
             u"[FILE...]"_s,
             QList{outputOption(Tr::tr("The students' file. The key goes beside it."), u"NAME.rwhomework"_s)}
                 + taskOptions(),
             setForClass},
            {u"homework mark"_s,
             Tr::tr("Rank rule files, or folders of them, on a homework's key."),
             u"KEY ANSWERS..."_s,
             {outputOption(Tr::tr("Also write the list here, as CSV."), u"CSV"_s)},
             markClass}};
}

} // namespace rulewright::cli
