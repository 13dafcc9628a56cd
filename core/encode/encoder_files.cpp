#include "core/encode/encoder_files.h"

#include "core/base/files.h"
#include "core/base/spelling.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace rulewright {

EncoderFiles::EncoderFiles(const QByteArray& modulesJson, const QString& path)
{
    QStringList kinds;
    QStringList folders;
    for (const QJsonValue module : QJsonDocument::fromJson(modulesJson).array()) {
        const QString type = module[u"type"].toString();
        kinds.append(type.startsWith("sentence_transformers."_L1) ? type.section(u'.', -1) : type);
        const QString folder = QDir::cleanPath(u"./"_s + module[u"path"].toString());
        if (folder.startsWith(".."_L1))
            throw Error(path, Tr::tr("a module lies outside the encoder's folder."));
        folders.append(folder == "."_L1 ? QString() : folder + u'/');
    }
    const QStringList usual{u"Transformer"_s, u"Pooling"_s, u"Normalize"_s};
    if (kinds != usual && kinds != usual.first(2)) {
        throw Error(path,
                    Tr::tr("Rulewright runs the modules Transformer, Pooling and Normalize, and this has: %1.")
                        .arg(excerpt(kinds.join(u", "_s), 200)));
    }
    network = folders[0];
    pooling = folders[1] + u"config.json"_s;
    normalises = kinds == usual;
}

QStringList EncoderFiles::sentenceConfigs() const
{
    return {ofNetwork("sentence_bert_config.json"), ofNetwork("sentence_roberta_config.json"),
            ofNetwork("sentence_distilbert_config.json"), ofNetwork("sentence_xlm-roberta_config.json")};
}

QStringList EncoderFiles::required(bool lacksVocabulary) const
{
    QStringList files{config(), lacksVocabulary ? tokeniser() : vocabulary(), weights(), pooling};
    files.removeAll(QString());
    return files;
}

QStringList EncoderFiles::optional() const
{
    return sentenceConfigs() << modules << prompts << tokeniser() << tokeniserConfig() << addedTokens();
}

QJsonObject settingsIn(const QString& path)
{
    const QJsonDocument settings = QJsonDocument::fromJson(QFile::exists(path) ? readBytes(path) : QByteArray("{}"));
    if (!settings.isObject())
        throw Error(path, Tr::tr("it is not JSON. Get the encoder again."));
    return settings.object();
}

} // namespace rulewright
