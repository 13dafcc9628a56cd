#include "core/advise/study.h"

#include "app/cli/inputs.h"

#include <QFileInfo>

namespace rulewright::cli {
namespace {

StudyPlan planOf(const Invocation& call)
{
    constexpr int smallestHalf = 10;
    constexpr int mostRepeats = 1000;
    StudyPlan plan{.methods = chosenMethods(call),
                   .features = chosenFeatures(call, u"all"_s),
                   .halves = !call.isSet(u"no-halves"_s),
                   .limit = call.integer(u"limit"_s, smallestHalf, std::numeric_limits<int>::max()),
                   .scoringShare = scoringShare(call),
                   .repeats = call.integer(u"repeats"_s, 1, mostRepeats).value_or(1),
                   .settings = call.settings()};
    const auto families =
        call.isSet(u"families"_s) ? readFamilies(call.value(u"families"_s)) : QHash<QString, QString>();
    for (const QString& path : call.arguments()) {
        const auto load = [path, options = importOptions(call)](const Work& work) {
            auto dataset = std::make_shared<const Dataset>(readDataset(path, options, work));
            for (const QString& warning : dataset->origin->warnings)
                warn({Error(path, warning).message()});
            return dataset;
        };
        const QString name = datasetNameOf(path);
        if (!families.isEmpty() && !families.contains(nameKey(name)))
            warn({Tr::tr("The families file does not list “%1”.").arg(name)});
        plan.corpora.push_back({name, families.value(nameKey(name)), load});
    }
    return plan;
}

void study(Invocation& call)
{
    const QString output = call.outputPath();
    const StudyPlan plan = planOf(call);
    if (QFileInfo(output).size() > 0)
        note(Tr::tr("Resuming %1, whose other rows and columns stay.").arg(output));
    if (call.isSet(u"splits"_s))
        exportSplits(plan, call.value(u"splits"_s), call.work().quiet());
    runStudy(plan, StudyLedger::inFile(output), call.work());

    const auto datasets = static_cast<int>(plan.corpora.size());
    const auto methods = static_cast<int>(plan.methods.size());
    if (call.wantsJson())
        return printJson({{u"datasets"_s, datasets}, {u"methods"_s, methods}, {u"seconds"_s, call.seconds()}});
    print(Tr::tr("Datasets: %L1. Methods: %L2. Time: %L3 s. Saved as %4.")
              .arg(datasets)
              .arg(methods)
              .arg(call.seconds(), 0, 'f', 1)
              .arg(output));
}

} // namespace

Command studyCommand()
{
    const QList<QCommandLineOption> own{
        outputOption(Tr::tr("The results table to write, or to resume."), u"TABLE"_s),
        {u"families"_s, Tr::tr("A table with the columns “dataset” and “family”."), u"FILE"_s},
        {u"limit"_s, Tr::tr("Use at most this many documents in each half."), u"N"_s},
        {u"repeats"_s, Tr::tr("Average the scores over this many splits of each half."), u"N"_s},
        {u"splits"_s, Tr::tr("Also write the exact splits to this folder."), u"FOLDER"_s},
        {u"no-halves"_s, Tr::tr("Make one row of each corpus, in the train group.")},
        featureSetOption(),
        seedOption(),
    };
    return {u"study"_s, Tr::tr("Build a results table from corpora, by the thesis's protocol."), u"DATA..."_s,
            own + poolOptions() + dataOptions(), study};
}

} // namespace rulewright::cli
