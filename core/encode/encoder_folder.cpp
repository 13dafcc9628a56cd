#include "core/encode/encoder_folder.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/encode/encoder_files.h"

#include <QDir>
#include <QJsonArray>

namespace rulewright {
namespace {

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
    encoder.architecture = &Architecture::of(config, path);
    const Architecture::Keys& keys = encoder.architecture->keys;
    const auto size = [&](const char* name, int most) {
        const QLatin1StringView key(name);
        if (const int value = config[key].toInt(); value > 0 && value <= most)
            return value;
        throw Error(path, Tr::tr("“%1” must be a number from 1 to %2.").arg(key).arg(most));
    };
    encoder.width = size(keys.width, 4096);
    encoder.innerWidth = size(keys.innerWidth, 16'384);
    encoder.layers = size(keys.layers, mostLayers);
    encoder.heads = size(keys.heads, encoder.width);
    encoder.pieces = size("vocab_size", PieceList::mostPieces);
    encoder.positions = size("max_position_embeddings", 8194);
    if (encoder.architecture->positions != Architecture::Positions::FromZero)
        encoder.padding = std::clamp(config[u"pad_token_id"].toInt(1), 0, encoder.positions);
    encoder.segments = keys.segments == nullptr ? 0 : size(keys.segments, 64);
    encoder.epsilon = static_cast<float>(std::clamp(config[u"layer_norm_eps"].toDouble(), 1e-12, 1.0));
    if (encoder.width % encoder.heads != 0 || encoder.positions < encoder.padding + 3)
        throw Error(path, Tr::tr("its sizes don't fit each other."));
}

TokeniserOptions::Bert bertOptionsOf(const QJsonObject& tokeniser)
{
    const bool lowerCase = tokeniser[u"do_lower_case"].toBool(true);
    return {lowerCase, tokeniser[u"strip_accents"].toBool(lowerCase),
            tokeniser[u"tokenize_chinese_chars"].toBool(true)};
}

void limitTokens(EncoderFolder& encoder, const QJsonValue& most)
{
    encoder.mostTokens = static_cast<int>(
        std::clamp<double>(most.toDouble(encoder.positions), 2, encoder.positions - encoder.padding - 1));
}

void readAsFormat1(EncoderFolder& encoder, const EncoderFiles& files)
{
    const QDir folder(encoder.path);
    const QJsonObject sentence = settingsIn(folder.filePath(files.sentenceConfigs().front()));
    encoder.tokenising.bert = bertOptionsOf(settingsIn(folder.filePath(files.tokeniserConfig())));
    limitTokens(encoder, sentence[u"max_seq_length"]);
    const QString pooling = folder.filePath(u"1_Pooling/config.json"_s);
    encoder.pooling = poolingOf(settingsIn(pooling), Pooling::FirstToken, pooling);
    encoder.unitLength = folder.exists(EncoderFiles::modules)
        && readBytes(folder.filePath(EncoderFiles::modules)).contains(".Normalize");
}

/// Without tokenizer.json, only BERT's own markers are known.
void requirePlainVocabulary(const QDir& folder, const EncoderFiles& files, const QJsonObject& tokeniser)
{
    requireSettings(tokeniser,
                    {{u"cls_token"_s, u"[CLS]"_s}, {u"sep_token"_s, u"[SEP]"_s}, {u"unk_token"_s, u"[UNK]"_s}},
                    folder.filePath(files.tokeniserConfig()));
    QStringList added = settingsIn(folder.filePath(files.addedTokens())).keys();
    for (const QJsonValue token : tokeniser[u"added_tokens_decoder"].toObject())
        added.append(token[u"content"].toString());
    for (const QJsonValue token : tokeniser[u"additional_special_tokens"].toArray())
        added.append(token.toString());
    added.removeIf([](const QString& token) { return bertMarkers().contains(token); });
    if (!added.isEmpty())
        throw Error(
            folder.path(),
            Tr::tr("its tokeniser has added tokens, such as “%1”, which Rulewright reads only from tokenizer.json.")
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
    const QString kind = tokeniser.value(u"tokenizer_class")
                             .toString(settingsIn(folder.filePath(files.config()))
                                           .value(u"tokenizer_class")
                                           .toString(QString::fromLatin1(encoder.architecture->tokeniserClass)))
                             .remove("Fast"_L1);
    const QStringList plain{u"BertTokenizer"_s, u"DistilBertTokenizer"_s};
    const QStringList others{u"RobertaTokenizer"_s, u"XLMRobertaTokenizer"_s, u"PreTrainedTokenizer"_s,
                             u"TokenizersBackend"_s};
    const bool isBerts = plain.contains(kind) || kind == "MPNetTokenizer"_L1;
    if (!isBerts && !others.contains(kind))
        throw cannotFollow(tokeniserFile, kind);
    encoder.hasTokeniserFile = folder.exists(files.tokeniser());
    if (!encoder.hasTokeniserFile && !plain.contains(kind))
        throw Error(encoder.path, Tr::tr("an encoder's folder must hold %1.").arg(files.tokeniser()));
    if (!encoder.hasTokeniserFile)
        requirePlainVocabulary(folder, files, tokeniser);
    requireSettings(
        tokeniser,
        {{u"truncation_side"_s, u"right"_s}, {u"padding_side"_s, u"right"_s}, {u"split_special_tokens"_s, false}},
        tokeniserFile);
    if (isBerts)
        encoder.tokenising.bert = bertOptionsOf(tokeniser);
    if (kind == "RobertaTokenizer"_L1)
        encoder.tokenising.addsSpace = tokeniser.value(u"add_prefix_space").toBool();
    encoder.tokenising.lowerCaseFirst = sentence[u"do_lower_case"].toBool();
    limitTokens(encoder, tokeniser.value(u"model_max_length"));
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
        throw cannotFollow(folder.filePath(files.pooling), u"include_prompt"_s);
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
    const bool needsVocabulary = conventions == Conventions::Format1;
    for (const QString& name : files.required(!needsVocabulary && !home.exists(files.vocabulary()))) {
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

QString EncoderFolder::weightsPath() const
{
    return QDir(networkPath).filePath(EncoderFiles().weights());
}

Tokeniser EncoderFolder::tokeniser() const
{
    const EncoderFiles files;
    const QString file = QDir(networkPath).filePath(hasTokeniserFile ? files.tokeniser() : files.vocabulary());
    Tokeniser read = hasTokeniserFile ? readTokeniser(settingsIn(file), tokenising, file)
                                      : readBertVocabulary(readBytes(file), tokenising, file);
    if (read.idCount() > pieces)
        throw Error(file, Tr::tr("it has more pieces than the model has weights for."));
    return read;
}

} // namespace rulewright
