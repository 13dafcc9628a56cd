#include "core/encode/encoder_folder.h"

#include "core/base/files.h"
#include "core/base/spelling.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace rulewright {
namespace {

constexpr auto configFile = "config.json"_L1;
constexpr auto vocabularyFile = "vocab.txt"_L1;
constexpr auto weightsFile = "model.safetensors"_L1;
constexpr auto tokeniserFile = "tokenizer_config.json"_L1;
constexpr auto modulesFile = "modules.json"_L1;
constexpr auto poolingFile = "1_Pooling/config.json"_L1;
constexpr auto sentenceFile = "sentence_bert_config.json"_L1;

QByteArray sampleOfWeights(const QString& path)
{
    constexpr int samples = 64;
    QFile file(path);
    QByteArray sample = QByteArray::number(file.size());
    const bool opened = file.open(QIODevice::ReadOnly);
    for (int index = 0; opened && index < samples && file.seek(file.size() / samples * index); ++index)
        sample += file.read(1024);
    return sample;
}

Pooling poolingOf(const QJsonObject& settings, const QString& path)
{
    QStringList modes = settings.keys().filter(u"pooling_mode_"_s);
    modes.removeIf([&](const QString& mode) { return !settings[mode].toBool(); });
    if (settings.contains("pooling_mode"_L1))
        modes = {u"pooling_mode_"_s + settings[u"pooling_mode"].toString()};
    if (modes.isEmpty() || (modes.size() == 1 && modes.front().startsWith("pooling_mode_cls"_L1)))
        return Pooling::FirstToken;
    if (modes == QStringList{u"pooling_mode_mean_tokens"_s} || modes == QStringList{u"pooling_mode_mean"_s})
        return Pooling::Mean;
    throw Error(path, Tr::tr("Rulewright pools by [CLS] or by the mean, and this model does otherwise."));
}

} // namespace

EncoderFolder::EncoderFolder(const QString& folder)
    : path(QDir(folder).absolutePath())
{
    const QDir files(path);
    for (const QString& name : requiredFiles()) {
        if (!files.exists(name))
            throw Error(path, Tr::tr("an encoder's folder must hold %1.").arg(name));
    }
    QByteArray identity = sampleOfWeights(weightsPath()) + readBytes(files.filePath(vocabularyFile));
    const auto content = [&](const QString& name) {
        QByteArray bytes = files.exists(name) ? readBytes(files.filePath(name)) : QByteArray("{}");
        if (QJsonDocument::fromJson(bytes).isNull())
            throw Error(files.filePath(name), Tr::tr("it is not JSON. Get the encoder again."));
        identity += bytes;
        return bytes;
    };
    const auto object = [&](const QString& name) { return QJsonDocument::fromJson(content(name)).object(); };

    checkArchitecture(content(configFile), files.filePath(configFile));
    const QJsonObject config = object(configFile);
    distilled = config[u"model_type"] == "distilbert"_L1;
    const auto size = [&](const char* ofBert, const char* ofDistilled, int most) {
        const QLatin1StringView key(distilled ? ofDistilled : ofBert);
        if (const int value = config[key].toInt(); value > 0 && value <= most)
            return value;
        throw Error(files.filePath(configFile), Tr::tr("“%1” must be a number from 1 to %2.").arg(key).arg(most));
    };
    width = size("hidden_size", "dim", 4096);
    innerWidth = size("intermediate_size", "hidden_dim", 16'384);
    layers = size("num_hidden_layers", "n_layers", 64);
    heads = size("num_attention_heads", "n_heads", width);
    pieces = size("vocab_size", "vocab_size", 1'000'000);
    positions = size("max_position_embeddings", "max_position_embeddings", 8192);
    segments = distilled ? 0 : size("type_vocab_size", "", 64);
    epsilon = static_cast<float>(std::clamp(config[u"layer_norm_eps"].toDouble(), 1e-12, 1.0));
    if (width % heads != 0 || positions < 2)
        throw Error(files.filePath(configFile), Tr::tr("its sizes don't fit each other."));

    const QJsonObject tokeniser = object(tokeniserFile);
    tokenising.lowerCase = tokeniser[u"do_lower_case"].toBool(true);
    tokenising.stripAccents = tokeniser[u"strip_accents"].toBool(tokenising.lowerCase);
    tokenising.isolateIdeographs = tokeniser[u"tokenize_chinese_chars"].toBool(true);
    tokenising.mostTokens = std::clamp(object(sentenceFile).value(u"max_seq_length").toInt(positions), 2, positions);

    pooling = poolingOf(object(poolingFile), files.filePath(poolingFile));
    const QByteArray modules = content(modulesFile);
    if (modules.contains(".Dense"))
        throw Error(path, Tr::tr("this model has a dense layer after pooling, which Rulewright does not run."));
    unitLength = modules.contains(".Normalize");
    fingerprint = checksumOf(identity);
}

QStringList EncoderFolder::requiredFiles()
{
    return {configFile, vocabularyFile, weightsFile};
}

QStringList EncoderFolder::optionalFiles()
{
    return {tokeniserFile, modulesFile, poolingFile, sentenceFile};
}

void EncoderFolder::checkArchitecture(const QByteArray& config, const QString& path)
{
    const QJsonObject fields = QJsonDocument::fromJson(config).object();
    const QString type = fields[u"model_type"].toString(u"bert"_s);
    if (type != "bert"_L1 && type != "distilbert"_L1)
        throw Error(path, Tr::tr("Rulewright runs BERT and DistilBERT models, and this is “%1”.").arg(excerpt(type)));
    if (fields[u"hidden_act"].toString(fields[u"activation"].toString()) != "gelu"_L1
        || fields[u"position_embedding_type"].toString(u"absolute"_s) != "absolute"_L1)
        throw Error(path, Tr::tr("Rulewright runs models with GELU and absolute positions, and this has others."));
}

QString EncoderFolder::weightsPath() const
{
    return QDir(path).filePath(weightsFile);
}

WordPiece EncoderFolder::tokeniser() const
{
    const QString file = QDir(path).filePath(vocabularyFile);
    WordPiece wordPiece(readBytes(file), tokenising, file);
    if (wordPiece.pieceCount() > pieces)
        throw Error(file, Tr::tr("it has more pieces than the model has weights for."));
    return wordPiece;
}

} // namespace rulewright
