#include "app/cli/inputs.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/output.h"
#include "core/encode/catalogue.h"
#include "core/encode/download.h"
#include "core/encode/vector_cache.h"

#include "core/numeric/dense.h"
#include "core/train/recommendation.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace rulewright::cli {
namespace {

void printEncoders(Invocation& call)
{
    QJsonArray json;
    QList<QStringList> rows;
    for (const EncoderEntry& entry : listEncoders()) {
        if (entry.installed) {
            json.append(QJsonObject{
                {u"name"_s, entry.name}, {u"path"_s, installedPath(entry.name)}, {u"bytes"_s, entry.bytes}});
        }
        rows.append({entry.name, entry.installed ? Tr::tr("yes") : Tr::tr("no"),
                     shownBytes(static_cast<double>(entry.bytes)), entry.description});
    }
    if (call.wantsJson())
        return printJson({{u"encoders"_s, json},
                          {u"suggested"_s, QJsonArray::fromStringList(suggestedEncoders())},
                          {u"cached_bytes"_s, cachedVectorBytes()}});
    printTable({Tr::tr("Encoder"), Tr::tr("Installed"), u'>' + Tr::tr("Size"), {}}, rows);
    print(Tr::tr("\nCached vectors: %1.").arg(shownBytes(static_cast<double>(cachedVectorBytes()))));
}

void embed(Invocation& call)
{
    const QString output = call.outputPath();
    const QString name = call.value(u"encoder"_s, fastEncoder);
    const bool inBytes = call.choice(u"precision"_s, {u"int8"_s, u"float"_s}) == "int8"_L1;
    const bool isPapers = !isFolder(name) && hubName(name) == paperEncoder;
    const Encoder encoder(name, findEncoder(name, isPapers ? Conventions::Ehhr : Conventions::SentenceTransformers),
                          inBytes ? Precision::Bytes : Precision::Floats);
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.02));
    encoder.load(call.work());
    const Stopwatch stopwatch;
    const std::vector<float> vectors = encoder.encode(dataset.texts, call.work().step(0.02, 1.0));
    const double seconds = stopwatch.seconds();
    const int depth = encoder.folder().layers;
    const ConstView layers{vectors.data(), dataset.size() * depth, encoder.width()};
    QByteArray lines;
    for (int text = 0; text < dataset.size(); ++text) {
        QJsonArray tokens;
        QJsonArray ofLayers;
        std::ranges::copy(encoder.windowsOf(dataset.texts[text]).front(), std::back_inserter(tokens));
        for (int layer = call.isSet(u"layers"_s) ? 0 : depth - 1; layer < depth; ++layer) {
            QJsonArray vector;
            for (const float value : std::span(layers.row(text * depth + layer), layers.columns))
                vector.append(roundedTo(value, 6));
            ofLayers.append(vector);
        }
        QJsonObject line{{u"text"_s, toQString(dataset.texts[text])},
                         {u"label"_s, dataset.classes[dataset.labels[text]]},
                         {u"tokens"_s, tokens},
                         {u"vector"_s, ofLayers.last()}};
        if (call.isSet(u"layers"_s))
            line.insert(u"layers"_s, ofLayers);
        lines += QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
    }
    writeFile(output, lines);
    if (call.wantsJson())
        return printJson({{u"documents"_s, dataset.size()}, {u"encoding_seconds"_s, seconds}});
    print(Tr::tr("Documents encoded: %L1, in %L2 s. Saved as %3.")
              .arg(dataset.size())
              .arg(seconds, 0, 'f', 1)
              .arg(output));
}

} // namespace

std::vector<Command> encoderCommands()
{
    const auto thenList = [](const std::function<void(Invocation&)>& action) {
        return [action](Invocation& call) {
            action(call);
            printEncoders(call);
        };
    };
    return {
        {u"encoder list"_s, Tr::tr("Show the installed and the suggested sentence encoders."), {}, {}, printEncoders},
        {u"encoder get"_s,
         Tr::tr("Download a sentence encoder from huggingface.co."),
         u"NAME"_s,
         {},
         thenList([](Invocation& call) { downloadEncoder(call.argument(0), call.work()); })},
        {u"encoder remove"_s, Tr::tr("Delete an installed encoder."), u"NAME"_s, {}, thenList([](Invocation& call) {
             removeEncoder(call.argument(0));
         })},
        {u"encoder forget"_s, Tr::tr("Delete all cached vectors."), {}, {}, thenList([](Invocation&) {
             clearCachedVectors();
         })},
        {u"encoder embed"_s, Tr::tr("Write each document's tokens and vector."), u"DATA"_s,
         dataOptions() << outputOption(Tr::tr("The JSON Lines file to write."), u"OUT"_s) << encoderOption()
                       << QCommandLineOption(u"precision"_s, Tr::tr("Models use int8."), u"int8|float"_s)
                       << QCommandLineOption(u"layers"_s, Tr::tr("Also write the vector of each layer.")),
         embed},
    };
}

} // namespace rulewright::cli
