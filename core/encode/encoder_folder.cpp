#include "core/encode/encoder_folder.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/encode/encoder_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace rulewright {
namespace {

Error unsupported(const QString& path, const QString& key)
{
    return {path,
            Tr::tr("Rulewright cannot follow its setting “%1”, so its vectors would be wrong.").arg(excerpt(key))};
}

/// Each key must be absent, or have its one value.
void requireSettings(const QJsonObject& settings, const QJsonObject& expected, const QString& path)
{
    for (const QString& key : expected.keys()) {
        const QJsonValue given = settings[key][u"content"].isString() ? settings[key][u"content"] : settings[key];
        if (!given.isUndefined() && !given.isNull() && given != expected[key])
            throw unsupported(path, key);
    }
}

Pooling poolingOf(const QJsonObject& settings, Pooling fallback, const QString& path)
{
    QStringList modes = settings.keys().filter(u"pooling_mode_"_s);
    modes.removeIf([&](const QString& mode) { return !settings[mode].toBool(); });
    if (const QJsonValue named = settings[u"pooling_mode"]; !named.isUndefined() && !named.isNull())
        modes = {u"pooling_mode_"_s + (named.toArray().size() == 1 ? named[0] : named).toString()};
    if (modes.isEmpty())
        return fallback;
    if (modes.size() == 1 && modes.front().startsWith("pooling_mode_cls"_L1))
        return Pooling::FirstToken;
    if (modes == QStringList{u"pooling_mode_mean_tokens"_s} || modes == QStringList{u"pooling_mode_mean"_s})
        return Pooling::Mean;
    throw Error(path, Tr::tr("Rulewright pools by [CLS] or by the mean, and this model does otherwise."));
}

void readSizes(EncoderFolder& encoder, const QString& path)
{
    const QJsonObject config = settingsIn(path);
    EncoderFolder::checkArchitecture(readBytes(path), path);
    encoder.distilled = config[u"model_type"] == "distilbert"_L1;
    const auto size = [&](const char* ofBert, const char* ofDistilled, int most) {
        const QLatin1StringView key(encoder.distilled ? ofDistilled : ofBert);
        if (const int value = config[key].toInt(); value > 0 && value <= most)
            return value;
        throw Error(path, Tr::tr("“%1” must be a number from 1 to %2.").arg(key).arg(most));
    };
    encoder.width = size("hidden_size", "dim", 4096);
    encoder.innerWidth = size("intermediate_size", "hidden_dim", 16'384);
    encoder.layers = size("num_hidden_layers", "n_layers", 64);
    encoder.heads = size("num_attention_heads", "n_heads", encoder.width);
    encoder.pieces = size("vocab_size", "vocab_size", 1'000'000);
    encoder.positions = size("max_position_embeddings", "max_position_embeddings", 8192);
    encoder.segments = encoder.distilled ? 0 : size("type_vocab_size", "", 64);
    encoder.epsilon = static_cast<float>(std::clamp(config[u"layer_norm_eps"].toDouble(), 1e-12, 1.0));
    if (encoder.width % encoder.heads != 0 || encoder.positions < 2)
        throw Error(path, Tr::tr("its sizes don't fit each other."));
}

WordPiece::Options tokenisingOf(const QJsonObject& tokeniser, double mostTokens, int positions)
{
    const bool lowerCase = tokeniser[u"do_lower_case"].toBool(true);
    return {lowerCase, tokeniser[u"strip_accents"].toBool(lowerCase), tokeniser[u"tokenize_chinese_chars"].toBool(true),
            static_cast<int>(std::clamp<double>(mostTokens, 2, positions))};
}

void readAsFormat1(EncoderFolder& encoder, const EncoderFiles& files)
{
    const QDir folder(encoder.path);
    const QJsonObject sentence = settingsIn(folder.filePath(files.sentenceConfigs().front()));
    encoder.tokenising = tokenisingOf(settingsIn(folder.filePath(files.tokeniserConfig())),
                                      sentence[u"max_seq_length"].toInt(encoder.positions), encoder.positions);
    const QString pooling = folder.filePath(u"1_Pooling/config.json"_s);
    encoder.pooling = poolingOf(settingsIn(pooling), Pooling::FirstToken, pooling);
    encoder.unitLength = folder.exists(EncoderFiles::modules)
        && readBytes(folder.filePath(EncoderFiles::modules)).contains(".Normalize");
}

/// A token that was added to the vocabulary is cut out of a text before its words are.
void refuseAddedTokens(const QDir& folder, const EncoderFiles& files, const QJsonObject& tokeniser)
{
    QStringList added = settingsIn(folder.filePath(files.addedTokens())).keys();
    const QJsonObject fast = settingsIn(folder.filePath(files.ofNetwork("tokenizer.json")));
    requireSettings(fast[u"model"].toObject(), {{u"type"_s, u"WordPiece"_s}, {u"continuing_subword_prefix"_s, u"##"_s}},
                    folder.filePath(files.ofNetwork("tokenizer.json")));
    for (const QJsonValue token : fast[u"added_tokens"].toArray())
        added.append(token[u"content"].toString());
    for (const QJsonValue token : tokeniser[u"added_tokens_decoder"].toObject())
        added.append(token[u"content"].toString());
    for (const QJsonValue token : tokeniser[u"additional_special_tokens"].toArray())
        added.append(token.toString());
    added.removeIf([](const QString& token) { return WordPiece::isMarker(token.toStdString()); });
    if (!added.isEmpty())
        throw Error(folder.path(),
                    Tr::tr("its tokeniser has added tokens, such as “%1”, which Rulewright does not cut out.")
                        .arg(excerpt(added.front())));
}

void readTokenising(EncoderFolder& encoder, const EncoderFiles& files)
{
    const QDir folder(encoder.path);
    QStringList sentenceFiles = files.pooling.isEmpty() ? QStringList() : files.sentenceConfigs();
    sentenceFiles.removeIf([&](const QString& name) { return !folder.exists(name); });
    const QString sentenceFile = folder.filePath(sentenceFiles.value(0));
    const QJsonObject sentence = sentenceFiles.isEmpty() ? QJsonObject() : settingsIn(sentenceFile);
    requireSettings(sentence,
                    {{u"transformer_task"_s, u"feature-extraction"_s},
                     {u"config_args"_s, QJsonObject()},
                     {u"config_kwargs"_s, QJsonObject()},
                     {u"processing_kwargs"_s, QJsonObject()},
                     {u"tokenizer_name_or_path"_s, QJsonValue()}},
                    sentenceFile);

    const QString tokeniserFile = folder.filePath(files.tokeniserConfig());
    QJsonObject tokeniser = settingsIn(tokeniserFile);
    if (sentence[u"max_seq_length"].isDouble())
        tokeniser.insert(u"model_max_length"_s, sentence[u"max_seq_length"]);
    for (const QJsonObject& given :
         {sentence[u"tokenizer_args"].toObject(), sentence[u"processor_kwargs"].toObject()}) {
        for (const QString& key : given.keys())
            tokeniser.insert(key, given[key]);
    }
    const QString kind =
        tokeniser.value(u"tokenizer_class")
            .toString(
                settingsIn(folder.filePath(files.config())).value(u"tokenizer_class").toString(u"BertTokenizer"_s));
    if (!QStringList{u"BertTokenizer"_s, u"DistilBertTokenizer"_s}.contains(QString(kind).remove("Fast"_L1)))
        throw Error(tokeniserFile, Tr::tr("Rulewright has BERT's tokeniser, and this needs “%1”.").arg(excerpt(kind)));
    requireSettings(tokeniser,
                    {{u"cls_token"_s, u"[CLS]"_s},
                     {u"sep_token"_s, u"[SEP]"_s},
                     {u"unk_token"_s, u"[UNK]"_s},
                     {u"truncation_side"_s, u"right"_s},
                     {u"padding_side"_s, u"right"_s},
                     {u"split_special_tokens"_s, false}},
                    tokeniserFile);
    refuseAddedTokens(folder, files, tokeniser);
    encoder.tokenising =
        tokenisingOf(tokeniser, tokeniser.value(u"model_max_length").toDouble(encoder.positions), encoder.positions);
    encoder.tokenising.lowerCase |= sentence[u"do_lower_case"].toBool();
}

void readPoolingAndPrompt(EncoderFolder& encoder, const EncoderFiles& files)
{
    if (files.pooling.isEmpty()) {
        encoder.pooling = encoder.conventions == Conventions::Ehhr ? Pooling::FirstToken : Pooling::Mean;
        return;
    }
    const QDir folder(encoder.path);
    const QJsonObject pooling = settingsIn(folder.filePath(files.pooling));
    encoder.pooling = poolingOf(pooling, Pooling::Mean, folder.filePath(files.pooling));
    encoder.unitLength = files.normalises;

    const QString promptsFile = folder.filePath(EncoderFiles::prompts);
    const QJsonObject prompts = settingsIn(promptsFile);
    requireSettings(prompts, {{u"model_type"_s, u"SentenceTransformer"_s}, {u"truncate_dim"_s, encoder.width}},
                    promptsFile);
    if (const QJsonValue name = prompts[u"default_prompt_name"]; name.isString())
        encoder.prompt = prompts[u"prompts"][name.toString()].toString().toStdString();
    encoder.poolsPrompt = encoder.prompt.empty() || pooling[u"include_prompt"].toBool(true);
    if (!encoder.poolsPrompt && encoder.pooling == Pooling::FirstToken)
        throw unsupported(folder.filePath(files.pooling), u"include_prompt"_s);
}

} // namespace

EncoderFolder::EncoderFolder(const QString& folder, Conventions understanding)
    : path(QDir(folder).absolutePath())
    , conventions(understanding)
{
    const QDir home(path);
    const QString modules = home.filePath(EncoderFiles::modules);
    const bool hasModules = conventions != Conventions::Format1 && QFile::exists(modules);
    const EncoderFiles files = hasModules ? EncoderFiles(readBytes(modules), modules) : EncoderFiles();
    for (const QString& name : files.required()) {
        if (!home.exists(name))
            throw Error(path, Tr::tr("an encoder's folder must hold %1.").arg(name));
    }
    networkPath = QDir::cleanPath(home.filePath(files.network));
    readSizes(*this, home.filePath(files.config()));
    if (conventions == Conventions::Format1) {
        readAsFormat1(*this, files);
    } else {
        readTokenising(*this, files);
        readPoolingAndPrompt(*this, files);
    }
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
    requireSettings(fields, {{u"is_decoder"_s, false}}, path);
}

QString EncoderFolder::weightsPath() const
{
    return QDir(networkPath).filePath(EncoderFiles().weights());
}

WordPiece EncoderFolder::tokeniser() const
{
    const QString file = QDir(networkPath).filePath(EncoderFiles().vocabulary());
    WordPiece wordPiece(readBytes(file), tokenising, file);
    if (wordPiece.pieceCount() > pieces)
        throw Error(file, Tr::tr("it has more pieces than the model has weights for."));
    return wordPiece;
}

} // namespace rulewright
