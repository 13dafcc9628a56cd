#include "core/base/files.h"
#include "core/encode/encoder_files.h"
#include "core/encode/encoder_folder.h"

#include <QDateTime>
#include <QDir>

#include <xxhash.h>

#include <mutex>

namespace rulewright {
namespace {

/// Reading a gigabyte takes a moment, so the hash is remembered for as long as the file stays as it is.
QString hashOfFile(const QString& path)
{
    static std::mutex mutex;
    static QHash<QString, QString> known;
    const QFileInfo file(path);
    const QString state = u"%1 %2 "_s.arg(file.size()).arg(file.metadataChangeTime().toMSecsSinceEpoch()) + path;
    const std::scoped_lock lock(mutex);
    if (!known.contains(state)) {
        const std::unique_ptr<XXH3_state_t, XXH_errorcode (*)(XXH3_state_t*)> hash(XXH3_createState(), XXH3_freeState);
        XXH3_128bits_reset(hash.get());
        forEachChunk(path, {}, [&](QByteArrayView chunk, double /*done*/) {
            return XXH3_128bits_update(hash.get(), chunk.data(), chunk.size()) == XXH_OK;
        });
        const XXH128_hash_t digest = XXH3_128bits_digest(hash.get());
        known.insert(state, u"%1 %2"_s.arg(digest.high64).arg(digest.low64));
    }
    return known[state];
}

/// Of 64 pieces of the weights, and of the other files as they are.
QString format1Fingerprint(const EncoderFolder& encoder)
{
    constexpr int samples = 64;
    QFile weights(encoder.weightsPath());
    QByteArray identity = QByteArray::number(weights.size());
    const bool opened = weights.open(QIODevice::ReadOnly);
    for (int index = 0; opened && index < samples && weights.seek(weights.size() / samples * index); ++index)
        identity += weights.read(1024);
    const QDir folder(encoder.path);
    const EncoderFiles files;
    for (const QString& name :
         {files.vocabulary(), files.config(), files.config(), files.tokeniserConfig(), files.sentenceConfigs().front(),
          u"1_Pooling/config.json"_s, QString(EncoderFiles::modules)})
        identity += folder.exists(name) ? readBytes(folder.filePath(name)) : QByteArray("{}");
    return checksumOf(identity);
}

} // namespace

QString EncoderFolder::fingerprint() const
{
    // Release 0.1.0 installed only the vocabulary, and its folders must count as the same encoder.
    const QDir network(networkPath);
    const EncoderFiles files;
    QStringList identity{
        hashOfFile(weightsPath()),
        hashOfFile(network.filePath(network.exists(files.vocabulary()) ? files.vocabulary() : files.tokeniser())),
        QString::number(epsilon), QString::fromStdString(prompt)};
    for (const int setting : std::initializer_list<int>{layers, heads, padding, mostTokens, static_cast<int>(pooling)})
        identity.append(QString::number(setting));
    const TokeniserOptions::Bert bert = tokenising.bert.value_or(TokeniserOptions::Bert());
    for (const bool setting : {bert.lowerCase, bert.stripAccents, bert.isolateIdeographs, tokenising.lowerCaseFirst,
                               tokenising.addsSpace.value_or(false), poolsPrompt, unitLength})
        identity.append(setting ? u"yes"_s : u"no"_s);
    return checksumOf(identity.join(u'\n').toUtf8());
}

QString EncoderFolder::fingerprintInModels() const
{
    return conventions == Conventions::Format1 ? format1Fingerprint(*this) : fingerprint();
}

} // namespace rulewright
