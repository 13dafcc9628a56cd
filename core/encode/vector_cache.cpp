#include "core/encode/vector_cache.h"

#include "core/base/installation.h"
#include "core/base/parallel.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFloat16>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>
#include <QVariant>

#include <xxhash.h>

#include <numeric>

namespace rulewright {
namespace {

QDir cacheFolder()
{
    return {userCacheFolder() + u"/vectors"_s};
}

QString fileNameFor(const Encoder& encoder)
{
    const QString rounding = encoder.folder().conventions == Conventions::Format1 ? u"-format1"_s : QString();
    return u"%1-%2.sqlite"_s.arg(encoder.fingerprint() + rounding, QLatin1StringView(RULEWRIGHT_VERSION));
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
    VectorFile(const Encoder& encoder, bool keepsNew)
        : m_keepsNew(keepsNew)
        , m_vectorBytes(qsizetype{encoder.folder().layers} * encoder.width() * qsizetype{sizeof(qfloat16)})
    {
        const QDir folder = cacheFolder();
        const bool isPrivate = folder.mkpath(u"."_s)
            && QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QSqlDatabase::addDatabase(u"QSQLITE"_s, m_name)
            .setDatabaseName(isPrivate ? folder.filePath(fileNameFor(encoder)) : u":memory:"_s);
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
        if (m_keepsNew && !addUnlessDamaged(keys, vectors))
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
        whole.removeIf([&](const QByteArray& key) { return vectors[key].isEmpty(); });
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
    const bool m_keepsNew;
    const qsizetype m_vectorBytes; ///< Of the deepest pass.
};

QByteArray toHalves(const float* vector, int width)
{
    QByteArray bytes(width * qsizetype{sizeof(qfloat16)}, Qt::Uninitialized);
    qFloatToFloat16(reinterpret_cast<qfloat16*>(bytes.data()), vector, width);
    return bytes;
}

/// Of the tokens, so that passes which read a text alike share its vectors.
QByteArray keyOfWindows(const std::vector<Tokens>& windows)
{
    QCryptographicHash hash(QCryptographicHash::Blake2s_128);
    for (const Tokens& window : windows)
        hash.addData({reinterpret_cast<const char*>(window.data()), std::ssize(window) * qsizetype{sizeof(int)}});
    return hash.result();
}

/// The vectors of some texts, in 16 bits.
QByteArrayList halvesOf(const Encoder& encoder, Pass pass, const Texts& texts, const VectorFile* file, const Work& work)
{
    QByteArrayList keys(texts.size());
    parallelFor(texts.size(), work.quiet(), [&, keyOf = keys.data()](int text) {
        keyOf[text] = keyOfWindows(encoder.windowsOf(texts[text], pass));
    });
    std::vector<int> missing;
    QHash<QByteArray, QByteArray> halves;
    for (int text = 0; text < texts.size(); ++text) {
        if (!halves.contains(keys[text]))
            missing.push_back(text);
        halves.insert(keys[text], {});
    }
    if (file != nullptr)
        file->find(halves, work);
    const int cells = pass.depth * encoder.width();
    std::erase_if(missing, [&](int text) { return halves[keys[text]].size() >= cells * qsizetype{sizeof(qfloat16)}; });
    if (!missing.empty()) {
        const std::vector<float> fresh = encoder.encode(texts.select(missing), work, pass);
        QByteArrayList freshKeys;
        for (std::size_t place = 0; place < missing.size(); ++place)
            halves[freshKeys.emplaceBack(keys[missing[place]])] = toHalves(&fresh[place * cells], cells);
        if (file != nullptr)
            file->add(freshKeys, halves);
    }
    for (QByteArray& key : keys)
        key = halves[key];
    return keys;
}

} // namespace

void forEachCachedVector(const Encoder& encoder, Pass pass, const Texts& texts, const Work& work,
                         const VectorSink& take)
{
    constexpr int fewestToKeep = 100; // Not what is typed to try a model.
    constexpr int textsPerSave = 1000;
    pass = encoder.folder().limited(pass);
    const bool keeps = texts.size() >= fewestToKeep;
    const auto file =
        keeps || cacheFolder().exists(fileNameFor(encoder)) ? std::make_unique<VectorFile>(encoder, keeps) : nullptr;
    std::vector<float> layers(std::size_t(pass.depth) * encoder.width());
    for (int first = 0; first < texts.size(); first += textsPerSave) {
        std::vector<int> part(std::min(textsPerSave, texts.size() - first));
        std::iota(part.begin(), part.end(), first);
        const Work step =
            work.step(1.0 * first / texts.size(), (part.back() + 1.0) / texts.size(), Tr::tr("Encoding the texts"));
        for (int text = first;
             const QByteArray& halves : halvesOf(encoder, pass, texts.select(part), file.get(), step)) {
            qFloatFromFloat16(layers.data(), reinterpret_cast<const qfloat16*>(halves.constData()), std::ssize(layers));
            take(text++, {layers.data(), pass.depth, encoder.width()});
        }
    }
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
