#include "app/cli/interrupt.h"
#include "core/study/cluster_study.h"

#include "app/cli/inputs.h"
#include "core/base/files.h"
#include "core/base/output.h"
#include "core/table/table_csv.h"

#include "core/base/spelling.h"
#include <QFileInfo>
#include <QProcess>

namespace rulewright::cli {
namespace {

/// A study may read a corpus more than once, but its warnings are shown once, and a pipe can only be read once.
auto loaderOf(const QString& path, const ImportOptions& options)
{
    struct Earlier {
        bool read = false;
        std::shared_ptr<const Dataset> kept;
    };
    return [=, earlier = std::make_shared<Earlier>()](const Work& work) {
        auto dataset =
            earlier->kept ? earlier->kept : std::make_shared<const Dataset>(readDataset(path, options, work));
        for (const QString& warning : std::exchange(earlier->read, true) ? QStringList() : dataset->warnings())
            warn({Error(path, warning).message()});
        if (!canBeReadAgain(path))
            earlier->kept = dataset;
        return dataset;
    };
}

std::optional<FittingSize> fittingSizeOf(const Invocation& call)
{
    if (!call.isSet(u"fit-on"_s))
        return std::nullopt;
    const QString given = call.value(u"fit-on"_s);
    const FittingSize size{QString(given).remove("/class"_L1).toInt(), given.endsWith("/class"_L1)};
    if (size.documents < 2)
        throw UsageError(
            Tr::tr("--fit-on takes a number from 2, as in “100” or “8/class”, not “%1”.").arg(excerpt(given)));
    return size;
}

StudyPlan planOf(const Invocation& call)
{
    constexpr int smallestHalf = 10;
    constexpr int mostRepeats = 1000;
    StudyPlan plan{.methods = chosenRecipes(call),
                   .features = chosenFeatures(call, u"all"_s),
                   .halves = !call.isSet(u"no-halves"_s),
                   .limit = call.integer(u"limit"_s, smallestHalf, std::numeric_limits<int>::max()),
                   .fitOn = fittingSizeOf(call),
                   .scoringShare = scoringShare(call),
                   .repeats = call.integer(u"repeats"_s, 1, mostRepeats).value_or(1),
                   .settings = call.settings()};
    if (call.isSet(u"half"_s)) {
        if (!plan.halves)
            throw UsageError(Tr::tr("Give --half or --no-halves, not both."));
        plan.onlyHalf = call.chosen<Group>(u"half"_s, {u"train"_s, u"test"_s});
    }

    const auto families =
        call.isSet(u"families"_s) ? readFamilies(call.value(u"families"_s)) : QHash<QString, QString>();
    for (const QString& path : call.arguments()) {
        const QString name = datasetNameOf(path);
        if (!families.isEmpty() && !families.contains(nameKey(name)))
            warn({Tr::tr("The families file does not list “%1”.").arg(name)});
        plan.corpora.push_back({name, families.value(nameKey(name)), loaderOf(path, importOptions(call))});
    }
    return plan;
}

ClusterSettings clusterOf(const Invocation& call, const StudyPlan& plan)
{
    if (!std::ranges::all_of(call.arguments(), canBeReadAgain))
        throw UsageError(Tr::tr("Slurm's tasks cannot read a pipe. Give --slurm files or folders."));
    ClusterSettings cluster{.onNews = note};
    for (const QString& options : call.values(u"sbatch"_s))
        cluster.sbatchOptions += QProcess::splitCommand(options);
    cluster.commandFor = [&](const StudyPiece& piece, const QString& path) {
        QStringList command{QCoreApplication::applicationFilePath(), u"study"_s, u"--output="_s + path};
        command += call.optionsWithout(u"output slurm sbatch half splits families json"_s.split(u' '));
        if (plan.halves)
            command += u"--half="_s + groupName(piece.group);
        return command << u"--"_s << call.argument(piece.corpus);
    };
    return cluster;
}

void study(Invocation& call)
{
    if (call.isSet(u"sbatch"_s) && !call.isSet(u"slurm"_s))
        throw UsageError(Tr::tr("--sbatch needs --slurm."));
    const QString output = call.outputPath();
    const StudyPlan plan = planOf(call);
    if (!isStream(output) && QFileInfo(output).size() > 0)
        note(Tr::tr("Resuming %1, whose other rows and columns stay.").arg(output));
    if (call.isSet(u"splits"_s))
        exportSplits(plan, call.value(u"splits"_s), call.work().quiet());

    const StudyListener listener{[](double seconds) { announce(seconds); },
                                 [](const QString& warning) { warn({warning}); }};
    try {
        const Interrupt interrupt;
        const Work work = call.work().stoppedBy(interrupt.token());
        if (call.isSet(u"slurm"_s))
            runStudyOnSlurm(plan, output, clusterOf(call, plan), work, listener);
        else if (isStream(output)) // It can be neither resumed nor saved twice.
            writeFile(output, toCsv(runStudy(plan, {output}, work, listener)));
        else
            runStudy(plan, StudyLedger::inFile(output), work, listener);
    } catch (const Cancelled&) {
        throw Error(
            Tr::tr("The study was stopped. What is finished is saved, and the same command goes on from there."));
    }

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
        {u"fit-on"_s, Tr::tr("Fit on only this many documents, and score on half of all."), u"N|N/class"_s},
        {u"repeats"_s, Tr::tr("Average the scores over this many splits of each half."), u"N"_s},
        {u"splits"_s, Tr::tr("Also write the exact splits to this folder."), u"FOLDER"_s},
        {u"no-halves"_s, Tr::tr("Make one row of each corpus, in the train group.")},
        {u"half"_s, Tr::tr("Score only this half of each corpus."), u"train|test"_s},
        {u"slurm"_s, Tr::tr("Run each half of each corpus as a task of a Slurm job array, and wait for them.")},
        {u"sbatch"_s, Tr::tr("Your own options for sbatch, such as “--time=2:00:00 --mem=8G”."), u"OPTIONS"_s},
        featureSetOption(),
        seedOption(),
    };
    return {u"study"_s, Tr::tr("Build a results table from corpora, by the thesis's protocol."), u"DATA..."_s,
            own + poolOptions() + dataOptions(), study};
}

} // namespace rulewright::cli
