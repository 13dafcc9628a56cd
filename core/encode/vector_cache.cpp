#include "core/encode/vector_cache.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFloat16>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QStandardPaths>
#include <QUuid>
#include <QVariant>

#include <xxhash.h>

namespace rulewright {
namespace {

QDir cacheFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/rulewright/vectors"_s};
}

/// It covers the text's hash too, so that a vector cannot end up under another text.
qlonglong checksumOfEntry(const QByteArray& key, const QByteArray& vector)
{
    const QByteArray both = key + vector;
    return static_cast<qlonglong>(XXH3_64bits(both.constData(), both.size()));
}

/// One encoder's vectors. A statement that fails only leaves a vector unknown, and a damaged file is made anew.
class VectorFile {
public:
    explicit VectorFile(const Encoder& encoder)
        : m_vectorBytes(encoder.width() * qsizetype{sizeof(qfloat16)})
    {
        const QDir folder = cacheFolder();
        const bool isPrivate = folder.mkpath(u"."_s)
            && QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QString file = u"%1-%2.sqlite"_s.arg(encoder.fingerprint(), QLatin1StringView(RULEWRIGHT_VERSION));
        QSqlDatabase::addDatabase(u"QSQLITE"_s, m_name)
            .setDatabaseName(isPrivate ? folder.filePath(file) : u":memory:"_s);
        create();
    }

    ~VectorFile() { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(VectorFile)

    /// Fills in those that it has whole.
    void find(QHash<QByteArray, QByteArray>& vectors, const Work& work) const
    {
        if (!findUnlessDamaged(vectors, work))
            rebuild(vectors);
    }

    void add(const QByteArrayList& keys, const QHash<QByteArray, QByteArray>& vectors) const
    {
        if (!addUnlessDamaged(keys, vectors))
            rebuild(vectors);
    }

private:
    /// A file that is busy or has no room is not.
    static bool isDamaged(const QSqlQuery& query)
    {
        enum SqliteCode { Malformed = 1, ReadOnly = 8, Corrupt = 11, Constraint = 19, NotADatabase = 26 };
        const int code = query.lastError().nativeErrorCode().toInt() & 0xff;
        return code == Malformed || code == ReadOnly || code == Corrupt || code == Constraint || code == NotADatabase;
    }

    void create() const
    {
        query().exec(u"CREATE TABLE IF NOT EXISTS vectors (text BLOB UNIQUE, vector BLOB, checksum INTEGER)"_s);
    }

    void rebuild(const QHash<QByteArray, QByteArray>& vectors) const
    {
        QSqlDatabase database = QSqlDatabase::database(m_name, false);
        database.close();
        QFile::remove(database.databaseName());
        create();
        QByteArrayList whole = vectors.keys();
        whole.removeIf([&](const QByteArray& key) { return vectors[key].size() != m_vectorBytes; });
        std::ignore = addUnlessDamaged(whole, vectors);
    }

    [[nodiscard]] bool findUnlessDamaged(QHash<QByteArray, QByteArray>& vectors, const Work& work) const
    {
        QSqlQuery select = query();
        select.exec(u"BEGIN"_s);
        bool works = select.prepare(u"SELECT vector, checksum FROM vectors WHERE text = ?"_s);
        bool isWhole = true;
        for (auto entry = vectors.begin(); works && entry != vectors.end(); ++entry) {
            work.checkpoint();
            select.bindValue(0, entry.key());
            works = select.exec();
            if (!works || !select.next())
                continue;
            const QByteArray vector = select.value(0).toByteArray();
            works = isWhole = select.value(1) == checksumOfEntry(entry.key(), vector);
            *entry = isWhole ? vector : QByteArray();
        }
        const bool damaged = !isWhole || isDamaged(select);
        select.exec(u"COMMIT"_s);
        return !damaged;
    }

    [[nodiscard]] bool addUnlessDamaged(const QByteArrayList& keys, const QHash<QByteArray, QByteArray>& vectors) const
    {
        constexpr qint64 mostBytes = qint64{2} << 30;
        QSqlQuery change = query();
        change.exec(u"BEGIN"_s);
        bool works = change.prepare(u"REPLACE INTO vectors VALUES (?, ?, ?)"_s);
        for (auto key = keys.begin(); works && key != keys.end(); ++key) {
            change.bindValue(0, *key);
            change.bindValue(1, vectors[*key]);
            change.bindValue(2, checksumOfEntry(*key, vectors[*key]));
            works = change.exec();
        }
        const bool damaged = isDamaged(change);
        change.exec(u"DELETE FROM vectors WHERE rowid < (SELECT max(rowid) FROM vectors) - %1"_s.arg(mostBytes
                                                                                                     / m_vectorBytes));
        change.exec(u"COMMIT"_s);
        return !damaged;
    }

    [[nodiscard]] QSqlQuery query() const { return QSqlQuery(QSqlDatabase::database(m_name)); }

    const QString m_name = QUuid::createUuid().toString();
    const qsizetype m_vectorBytes;
};

QByteArray toHalves(const float* vector, int width)
{
    QByteArray bytes(width * qsizetype{sizeof(qfloat16)}, Qt::Uninitialized);
    qFloatToFloat16(reinterpret_cast<qfloat16*>(bytes.data()), vector, width);
    return bytes;
}

} // namespace

std::vector<float> cachedVectors(const Encoder& encoder, const Texts& texts, const Work& work)
{
    constexpr int fewestToKeep = 100; // Not what is typed to try a model.
    constexpr std::size_t textsPerSave = 1000;
    const int width = encoder.width();
    std::vector<QByteArray> keys;
    std::vector<int> missing;
    QHash<QByteArray, QByteArray> halves;
    for (int text = 0; text < texts.size(); ++text) {
        work.checkpoint();
        keys.push_back(QCryptographicHash::hash(QByteArrayView(texts[text]), QCryptographicHash::Blake2s_128));
        if (!halves.contains(keys.back()))
            missing.push_back(text);
        halves.insert(keys.back(), {});
    }
    const auto file = texts.size() >= fewestToKeep ? std::make_unique<VectorFile>(encoder) : nullptr;
    if (file)
        file->find(halves, work);
    std::erase_if(missing, [&](int text) { return !halves[keys[text]].isEmpty(); });

    for (std::size_t done = 0; done < missing.size(); done += textsPerSave) {
        const auto part = std::span(missing).subspan(done, std::min(textsPerSave, missing.size() - done));
        const auto shareOf = [&](std::size_t count) { return double(count) / double(missing.size()); };
        const std::vector<float> fresh = encoder.encode(
            texts.select(part), work.step(shareOf(done), shareOf(done + part.size()), Tr::tr("Encoding the texts")));
        QByteArrayList freshKeys;
        for (std::size_t place = 0; place < part.size(); ++place)
            halves[freshKeys.emplaceBack(keys[part[place]])] = toHalves(&fresh[place * width], width);
        if (file)
            file->add(freshKeys, halves);
    }

    std::vector<float> vectors(keys.size() * width);
    for (std::size_t text = 0; text < keys.size(); ++text)
        qFloatFromFloat16(&vectors[text * width], reinterpret_cast<const qfloat16*>(halves[keys[text]].constData()),
                          width);
    return vectors;
}

qint64 cachedVectorBytes()
{
    qint64 bytes = 0;
    for (const QFileInfo& file : cacheFolder().entryInfoList(QDir::Files))
        bytes += file.size();
    return bytes;
}

void clearCachedVectors()
{
    if (!cacheFolder().removeRecursively())
        throw Error(cacheFolder().path(), Tr::tr("it cannot be removed."));
}

} // namespace rulewright
