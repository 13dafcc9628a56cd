#include "core/ehhr/memory_file.h"

#include "core/base/decoding.h"
#include "core/base/file_lock.h"
#include "core/base/output.h"
#include "core/base/record.h"
#include "core/pool/pool.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rulewright {
namespace {

constexpr int memoryFormat = 1;

double numberIn(const QJsonValue& value)
{
    constexpr double largest = 1e100;
    Record::require(value.isDouble() && std::abs(value.toDouble()) < largest);
    return value.toDouble();
}

Cluster clusterIn(const QJsonValue& json)
{
    Cluster cluster{numberIn(json[u"centre"])};
    for (const QJsonValue entry : json[u"ranking"].toArray()) {
        cluster.ranking.push_back(
            {entry[u"method"].toString(), numberIn(entry[u"score"]), entry[u"setting"].toString()});
        Record::require(findMethod(cluster.ranking.back().tunedId()) != nullptr);
    }
    Record::require(std::ssize(cluster.ranking) == ehhrMethodIds({}).size());
    return cluster;
}

Memory memoryIn(const QJsonObject& json)
{
    const qsizetype input = ehhrInputIds().indexOf(json[u"input"].toString());
    Record::require(input >= 0);
    Memory memory{.input = static_cast<EhhrInput>(input),
                  .intercept = numberIn(json[u"intercept"]),
                  .penalty = numberIn(json[u"penalty"]),
                  .unseenError = json[u"unseen_error"].toDouble(unknown)};
    for (const QJsonValue entry : json[u"weights"].toArray()) {
        memory.weights.push_back({entry[u"feature"].toString(), numberIn(entry[u"lowest"]), numberIn(entry[u"highest"]),
                                  numberIn(entry[u"usual"]), numberIn(entry[u"weight"])});
        Record::require(featureIds().contains(memory.weights.back().feature));
    }
    for (const QJsonValue entry : json[u"clusters"].toArray())
        memory.clusters.push_back(clusterIn(entry));
    for (const QJsonValue entry : json[u"datasets"].toArray()) {
        RememberedDataset dataset{.name = entry[u"name"].toString(), .measured = entry[u"measured"].toDouble(unknown)};
        const QJsonObject features = entry[u"features"].toObject();
        for (const QString& id : features.keys())
            dataset.features.insert(id, features[id].toDouble(unknown));
        memory.datasets.push_back(std::move(dataset));
    }
    Record::require(!memory.weights.empty() && !memory.clusters.empty());
    return memory;
}

} // namespace

QByteArray encodeMemory(const Memory& memory)
{
    QJsonArray weights;
    for (const auto& [feature, lowest, highest, usual, weight] : memory.weights) {
        weights.append(QJsonObject{{u"feature"_s, feature},
                                   {u"lowest"_s, lowest},
                                   {u"highest"_s, highest},
                                   {u"usual"_s, usual},
                                   {u"weight"_s, weight}});
    }
    QJsonArray clusters;
    for (const Cluster& cluster : memory.clusters) {
        QJsonArray ranking;
        for (const auto& [method, score, setting] : cluster.ranking)
            ranking.append(QJsonObject{{u"method"_s, method}, {u"score"_s, score}, {u"setting"_s, setting}});
        clusters.append(QJsonObject{{u"centre"_s, cluster.centre}, {u"ranking"_s, ranking}});
    }
    QJsonArray datasets;
    for (const auto& [name, values, measured] : memory.datasets) {
        QJsonObject features;
        for (auto value = values.begin(); value != values.end(); ++value)
            features.insert(value.key(), *value);
        datasets.append(QJsonObject{{u"name"_s, name}, {u"features"_s, features}, {u"measured"_s, measured}});
    }
    return QJsonDocument(QJsonObject{{u"rulewright_memory"_s, memoryFormat},
                                     {u"input"_s, ehhrInputIds()[static_cast<int>(memory.input)]},
                                     {u"intercept"_s, memory.intercept},
                                     {u"penalty"_s, memory.penalty},
                                     {u"unseen_error"_s, memory.unseenError},
                                     {u"weights"_s, weights},
                                     {u"clusters"_s, clusters},
                                     {u"datasets"_s, datasets}})
        .toJson();
}

Memory decodeMemory(const QByteArray& json, const QString& path)
{
    QJsonParseError parsing;
    const QJsonObject fields = QJsonDocument::fromJson(json, &parsing).object();
    if (parsing.error != QJsonParseError::NoError)
        throw Error(path, json.left(parsing.offset).count('\n') + 1,
                    Tr::tr("the memory is damaged, and not JSON (%1).").arg(parsing.errorString()));
    const int format = fields[u"rulewright_memory"].toInt();
    if (format > memoryFormat)
        throw Error(path, Tr::tr("a newer Rulewright made this memory. Update Rulewright to open it."));
    try {
        Record::require(format == memoryFormat);
        return memoryIn(fields);
    } catch (const DamagedRecord&) {
        throw Error(path, Tr::tr("this is not an EHHR memory, or it is damaged. “ehhr fit” makes one."));
    }
}

Memory readMemory(const QString& path)
{
    return decodeMemory(readText(path).utf8, path);
}

QString shippedMemoryPath(EhhrInput input)
{
    return u":/rulewright/ehhr-%1.json"_s.arg(ehhrInputIds()[static_cast<int>(input)]);
}

QString shippedEhhrTablePath()
{
    return u":/rulewright/ehhr-results.csv"_s;
}

void rememberInFile(const QString& path, const QString& dataset, const FeatureValues& values)
{
    constexpr int patienceMs = 10'000;
    const FileLock lock(path, Tr::tr("another Rulewright is changing this memory."), patienceMs);
    if (Memory memory = readMemory(path); memory.remember(dataset, values))
        writeFile(path, encodeMemory(memory));
}

} // namespace rulewright
