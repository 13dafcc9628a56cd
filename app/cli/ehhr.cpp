#include "app/cli/inputs.h"
#include "core/base/output.h"
#include "core/ehhr/fitting.h"
#include "core/ehhr/memory_file.h"
#include "core/table/table_file.h"

#include <QJsonArray>
#include <QLocale>

namespace rulewright::cli {
namespace {

QCommandLineOption inputOption()
{
    return {u"input"_s, Tr::tr("What the six classifiers read."), ehhrInputIds().join(u'|')};
}

EhhrInput chosenInput(const Invocation& call)
{
    return call.chosen<EhhrInput>(u"input"_s, ehhrInputIds());
}

MemorySettings memorySettingsOf(const Invocation& call)
{
    MemorySettings settings{.input = chosenInput(call),
                            .without = call.values(u"without"_s),
                            .intercept = !call.isSet(u"no-intercept"_s),
                            .seed = call.settings().seed};
    settings.penalty = call.number(u"penalty"_s, 0.0, 1.0).value_or(settings.penalty);
    settings.clusters = call.integer(u"clusters"_s, 1, MemorySettings::mostClusters).value_or(settings.clusters);
    settings.runs = call.integer(u"runs"_s, 1, MemorySettings::mostRuns).value_or(settings.runs);
    settings.search.population = call.integer(u"population"_s, 4, 10'000).value_or(settings.search.population);
    settings.search.iterations = call.integer(u"iterations"_s, 1, 10'000).value_or(settings.search.iterations);
    for (const QString& id : settings.without) {
        if (!featureIds(FeatureSet::Ehhr).contains(id))
            throw UsageError(Tr::tr("--without takes one of: %1.").arg(featureIds(FeatureSet::Ehhr).join(u", "_s)));
    }
    return settings;
}

QJsonArray rankingAsJson(const std::vector<RankedMethod>& ranking, const auto& field)
{
    QJsonArray json;
    for (const RankedMethod& ranked : ranking)
        json.append(std::invoke(field, ranked));
    return json;
}

void printRanking(const std::vector<RankedMethod>& ranking)
{
    QList<QStringList> rows;
    for (const RankedMethod& ranked : ranking)
        rows.append({ranked.tunedId(), shownScore(ranked.score), methodName(ranked.method)});
    printTable({Tr::tr("Id and best setting"), u'>' + Tr::tr("Mean in the cluster"), Tr::tr("Method")}, rows);
}

QJsonObject fitAsJson(const MemoryFit& fit)
{
    QJsonObject importance;
    for (const auto& [feature, share] : fit.memory.importance())
        importance.insert(feature, share);
    QJsonArray clusters;
    for (const auto& [centre, ranking] : fit.memory.clusters) {
        clusters.append(QJsonObject{{u"centre"_s, centre},
                                    {u"ranking"_s, rankingAsJson(ranking, &RankedMethod::method)},
                                    {u"settings"_s, rankingAsJson(ranking, &RankedMethod::setting)}});
    }
    QJsonArray runs;
    for (const auto& [haga, plain] : fit.runs) {
        runs.append(QJsonObject{{u"haga"_s, haga.losses.back()},
                                {u"plain"_s, plain.losses.back()},
                                {u"iterations"_s, static_cast<int>(haga.losses.size()) - 1}});
    }
    QJsonArray datasets;
    for (int place = 0; place < fit.families.size(); ++place) {
        const RememberedDataset& dataset = fit.memory.datasets[place];
        datasets.append(QJsonObject{{u"dataset"_s, dataset.name},
                                    {u"family"_s, fit.families[place]},
                                    {u"measured"_s, dataset.measured},
                                    {u"predicted"_s, fit.unseen.predictions[place]}});
    }
    const QJsonObject unseen{{u"error"_s, fit.unseen.error},
                             {u"constant_error"_s, fit.unseen.constantError},
                             {u"cluster_accuracy"_s, fit.unseen.clusterAccuracy},
                             {u"datasets"_s, datasets}};
    return {{u"loss"_s, fit.error},
            {u"penalty"_s, fit.memory.penalty},
            {u"importance"_s, importance},
            {u"clusters"_s, clusters},
            {u"runs"_s, runs},
            {u"unseen"_s, unseen}};
}

void fitEhhr(Invocation& call)
{
    constexpr std::size_t shownFeatures = 5;
    const QString output = call.isSet(u"output"_s) ? call.outputPath() : QString();
    const MemorySettings settings = memorySettingsOf(call);
    const ResultsTable table = readTable(call.value(u"table"_s, shippedEhhrTablePath()));
    const MemoryFit fit = fitMemory(table, settings, call.work());
    if (!output.isEmpty())
        writeFile(output, encodeMemory(fit.memory));
    if (call.wantsJson())
        return printJson(fitAsJson(fit));

    print(fit.summary().join(u'\n') + u'\n');
    QList<QStringList> rows;
    for (const auto& [feature, share] : fit.memory.importance())
        rows.append({feature, shownScore(share), describeFeature(feature).description});
    printTable({Tr::tr("Meta-feature"), u'>' + Tr::tr("Importance"), Tr::tr("Meaning")}, rows.mid(0, shownFeatures));
    for (int cluster = 0; cluster < std::ssize(fit.memory.clusters); ++cluster) {
        print(Tr::tr("\nCluster %1, %2, with its centre at %3:")
                  .arg(cluster + 1)
                  .arg(fit.memory.clusterName(cluster), shownScore(fit.memory.clusters[cluster].centre)));
        printRanking(fit.memory.clusters[cluster].ranking);
    }
    if (!output.isEmpty())
        print(Tr::tr("\nSaved as %1.").arg(output));
}

void recommendByEhhr(Invocation& call)
{
    if (call.isSet(u"remember"_s) && !call.isSet(u"memory"_s))
        throw UsageError(Tr::tr("--remember needs --memory, a file that “ehhr fit -o” wrote."));
    if (call.isSet(u"input"_s) && call.isSet(u"memory"_s))
        throw UsageError(Tr::tr("Give --input or --memory, not both."));
    const QString path = call.value(u"memory"_s, shippedMemoryPath(chosenInput(call)));
    const Memory memory = readMemory(path);
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.2));
    const Corpus corpus(loadHoldout(call, dataset, call.work().step(0.2, 0.3)).fitting, call.work().step(0.3, 0.4));
    const FeatureValues values = measureFeatures(corpus, call.work().step(0.4, 1.0), featureIds(FeatureSet::Ehhr));
    const EhhrAdvice advice = memory.advise(values);
    warn(advice.warnings);
    if (call.isSet(u"remember"_s))
        rememberInFile(path, dataset.name, values);
    if (call.wantsJson()) {
        return printJson({{u"predicted"_s, advice.predicted},
                          {u"cluster"_s, advice.cluster + 1},
                          {u"ranking"_s, rankingAsJson(advice.ranking, &RankedMethod::method)},
                          {u"settings"_s, rankingAsJson(advice.ranking, &RankedMethod::setting)},
                          {u"method"_s, advice.ranking.front().tunedId()}});
    }
    print(advice.difficulty + u'\n');
    printRanking(advice.ranking);
    print(Tr::tr("\n“train --method %1” trains the first.").arg(advice.ranking.front().tunedId()));
}

} // namespace

std::vector<Command> ehhrCommands()
{
    return {
        {u"ehhr fit"_s,
         Tr::tr("Learn EHHR's memory from a results table, with HAGA."),
         {},
         {
             outputOption(Tr::tr("The memory to write."), u"MEMORY"_s),
             tableOption(),
             inputOption(),
             {u"penalty"_s, Tr::tr("On the sum of the absolute weights. The paper has 0."), u"X"_s},
             {u"no-intercept"_s, Tr::tr("Predict by the weighted sum alone, as the paper does.")},
             {u"without"_s, Tr::tr("Leave out a meta-feature. It can be repeated."), u"FEATURE"_s},
             {u"clusters"_s, Tr::tr("Groups of datasets."), u"N"_s},
             {u"runs"_s, Tr::tr("Independent runs, of which the best is kept."), u"N"_s},
             {u"population"_s, Tr::tr("Chromosomes in a run."), u"N"_s},
             {u"iterations"_s, Tr::tr("The most that a run takes."), u"N"_s},
             seedOption(),
         },
         fitEhhr},
        {u"ehhr recommend"_s, Tr::tr("Predict how hard a dataset is, and rank EHHR's classifiers for it."), u"DATA"_s,
         holdoutOptions() << inputOption()
                          << QCommandLineOption(u"memory"_s, Tr::tr("The default is a shipped one."), u"FILE"_s)
                          << QCommandLineOption(u"remember"_s, Tr::tr("Add the dataset to that file.")),
         recommendByEhhr},
    };
}

} // namespace rulewright::cli
