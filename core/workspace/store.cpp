#include "core/workspace/store.h"

#include "core/base/output.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QSqlError>
#include <QSqlQuery>
#include <QTemporaryFile>
#include <QUuid>

#include <filesystem>

namespace rulewright {
namespace {

constexpr int applicationId = 0x52575753; // "RWWS"
constexpr int formatVersion = 2;

thread_local bool isMakingLaterChange = false;

QString inUse()
{
    return Tr::tr("another Rulewright window has this workspace open.");
}

QByteArray markOfVersion()
{
    return "PRAGMA user_version = " + QByteArray::number(formatVersion);
}

} // namespace

/// Qt ties a connection to its thread, and jobs have short-lived threads, so each call opens its own.
/// A transaction that is not committed rolls back as the connection closes.
class Store::Connection {
public:
    explicit Connection(const Store& store)
        : m_guard(awaitTurn(store))
        , m_path(store.m_path)
    {
        QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, m_name);
        database.setDatabaseName(m_path);
        database.open(); // A failure shows in the first statement.
    }
    ~Connection() { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(Connection)

    QSqlQuery run(const char* statement, const QVariantList& values = {}) const
    {
        QSqlQuery query(QSqlDatabase::database(m_name));
        query.setForwardOnly(true);
        const bool prepared = query.prepare(QString::fromLatin1(statement));
        for (const QVariant& value : values)
            query.addBindValue(value);
        if (!prepared || !query.exec())
            fail(query);
        return query;
    }

    /// Whether there is another row.
    bool next(QSqlQuery& query) const
    {
        const bool found = query.next();
        if (query.lastError().isValid())
            fail(query);
        return found;
    }

    [[nodiscard]] QVariant first(const char* statement, const QVariantList& values = {}) const
    {
        QSqlQuery query = run(statement, values);
        return next(query) ? query.value(0) : QVariant();
    }

private:
    static std::mutex& awaitTurn(const Store& store)
    {
        if (!isMakingLaterChange)
            store.awaitChanges();
        return store.m_mutex;
    }

    [[noreturn]] void fail(const QSqlQuery& query) const
    {
        throw Error(
            m_path,
            Tr::tr("the workspace cannot be read or written (%1). What it held is unchanged. If the disk is full, "
                   "make room and try again.")
                .arg(query.lastError().databaseText()));
    }

    const std::scoped_lock<std::mutex> m_guard;
    const QString m_name = QUuid::createUuid().toString();
    const QString& m_path;
};

Store::Store(const QString& path, Mode mode)
    : m_path(realPath(path))
{
    prepare(mode);
}

Store::Store()
    : m_folder(std::make_unique<QTemporaryDir>())
    , m_path(m_folder->filePath(u"temporary.rulewright"_s))
{
    prepare(Mode::Create);
}

void Store::prepare(Mode mode)
{
    QFile file(m_path);
    if (mode == Mode::Open && !file.exists())
        throw Error(m_path, Tr::tr("there is no such file."));
    if (mode == Mode::Create && file.size() > 0)
        throw Error(m_path, Tr::tr("this file exists, and a new workspace never replaces one. Choose another name."));
    if (file.size() > 0 && (!file.open(QIODevice::ReadOnly) || file.read(15) != "SQLite format 3"))
        throw Error(m_path, Tr::tr("this is not a Rulewright workspace."));
    file.close();
    m_lock.emplace(m_path, inUse());

    const Connection database(*this);
    const int version = database.first("PRAGMA user_version").toInt();
    const bool isBlank = database.first("SELECT count(*) FROM sqlite_master").toInt() == 0 && version == 0;
    if (!isBlank && database.first("PRAGMA application_id").toInt() != applicationId)
        throw Error(m_path, Tr::tr("this is not a Rulewright workspace."));
    if (version > formatVersion)
        throw Error(m_path, Tr::tr("a newer Rulewright made this workspace. Update Rulewright to open it."));
    if (isBlank) {
        database.run("PRAGMA auto_vacuum = FULL");
        database.run("BEGIN");
        database.run(QByteArray("PRAGMA application_id = " + QByteArray::number(applicationId)).constData());
        database.run(markOfVersion().constData());
        database.run("CREATE TABLE items (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT, name TEXT, created TEXT, "
                     "details TEXT, removed INTEGER DEFAULT 0)");
        database.run("CREATE TABLE contents (item INTEGER, part INTEGER, bytes BLOB, PRIMARY KEY (item, part))");
        database.run("CREATE TABLE state (key TEXT PRIMARY KEY, value BLOB)");
        database.run("COMMIT");
        return;
    }
    try {
        database.run("BEGIN");
        database.run("UPDATE items SET removed = 1 WHERE kind = 'labels' "
                     "AND CAST(name AS INTEGER) IN (SELECT id FROM items WHERE removed)");
        database.run("DELETE FROM contents WHERE item IN (SELECT id FROM items WHERE removed)");
        database.run("DELETE FROM items WHERE removed");
        database.run("COMMIT");
    } catch (const Error&) {
        // Tidying needs room for a journal. On a full disk the workspace must still open.
    }
}

StoredItem Store::add(StoredItem item, QByteArrayView content, qint64 replaced, const Work& work)
{
    constexpr qsizetype partBytes = 16 << 20; // SQLite limits one value to a gigabyte.
    item.created = QDateTime::currentDateTimeUtc();
    const Connection database(*this);
    database.run("BEGIN");
    item.id = database
                  .run("INSERT INTO items (kind, name, created, details) VALUES (?, ?, ?, ?)",
                       {item.kind, item.name, item.created.toString(Qt::ISODate),
                        QString::fromUtf8(QJsonDocument(item.details).toJson(QJsonDocument::Compact))})
                  .lastInsertId()
                  .toLongLong();
    for (qsizetype start = 0; start < content.size(); start += partBytes) {
        work.checkpoint();
        const QByteArray part =
            QByteArray::fromRawData(content.data() + start, std::min(partBytes, content.size() - start));
        database.run("INSERT INTO contents VALUES (?, ?, ?)", {item.id, start / partBytes, part});
    }
    database.run("UPDATE items SET removed = 1 WHERE id = ?", {replaced});
    database.run(markOfVersion().constData()); // The release that made an older workspace could not read this item.
    database.run("COMMIT");
    return item;
}

std::vector<StoredItem> Store::items(const QString& kind) const
{
    const Connection database(*this);
    QSqlQuery rows =
        database.run("SELECT id, name, created, details FROM items WHERE kind = ? AND NOT removed ORDER BY id", {kind});
    std::vector<StoredItem> found;
    while (database.next(rows)) {
        found.push_back({rows.value(0).toLongLong(), kind, rows.value(1).toString(),
                         QDateTime::fromString(rows.value(2).toString(), Qt::ISODate),
                         QJsonDocument::fromJson(rows.value(3).toByteArray()).object()});
    }
    return found;
}

QByteArray Store::content(qint64 id) const
{
    const Connection database(*this);
    QSqlQuery parts = database.run("SELECT bytes FROM contents WHERE item = ? ORDER BY part", {id});
    QByteArray bytes;
    while (database.next(parts))
        bytes += parts.value(0).toByteArray();
    return bytes;
}

QByteArrayList Store::contents(const QString& kind, const QString& name) const
{
    const Connection database(*this);
    QSqlQuery parts = database.run("SELECT part, bytes FROM items JOIN contents ON item = id "
                                   "WHERE kind = ? AND name = ? AND NOT removed ORDER BY id, part",
                                   {kind, name});
    QByteArrayList found;
    while (database.next(parts)) {
        if (parts.value(0).toInt() == 0 || found.isEmpty())
            found.emplace_back();
        found.back() += parts.value(1).toByteArray();
    }
    return found;
}

void Store::rename(qint64 id, const QString& name)
{
    Connection(*this).run("UPDATE items SET name = ? WHERE id = ?", {name, id});
}

void Store::exchange(qint64 removed, qint64 restored)
{
    Connection(*this).run("UPDATE items SET removed = (id = ?) WHERE id IN (?, ?)", {removed, removed, restored});
}

QByteArray Store::value(const QString& key) const
{
    return Connection(*this).first("SELECT value FROM state WHERE key = ?", {key}).toByteArray();
}

void Store::setValue(const QString& key, const QByteArray& value)
{
    Connection(*this).run("REPLACE INTO state VALUES (?, ?)", {key, value});
}

void Store::later(std::function<void()> change)
{
    const std::scoped_lock lock(m_queueMutex);
    m_lastChange = std::async(std::launch::async, [before = m_lastChange, change = std::move(change)]() mutable {
        isMakingLaterChange = true;
        if (before.valid())
            std::exchange(before, {}).wait();
        change();
    });
}

void Store::awaitChanges() const
{
    if (const std::shared_future<void> last = lastChange(); last.valid())
        last.wait();
}

void Store::awaitChanges(std::chrono::milliseconds atMost) const
{
    if (const std::shared_future<void> last = lastChange(); last.valid())
        last.wait_for(atMost);
}

std::shared_future<void> Store::lastChange() const
{
    const std::scoped_lock lock(m_queueMutex);
    return m_lastChange;
}

void Store::copyTo(const QString& target) const
{
    if (isStream(target))
        throw Error(target, Tr::tr("a workspace must be an ordinary file, not a pipe or a device."));
    const FileLock lock(target, inUse());
    QTemporaryFile draft(realPath(target) + u".XXXXXX"_s);
    if (!draft.open())
        throw cannotWrite(target, draft.errorString());
    Connection(*this).run("VACUUM INTO ?", {draft.fileName()});
    draft.close();
    // A journal that a killed process left there belongs to the old file, and would damage this one.
    QFile::remove(realPath(target) + u"-journal"_s);
    std::error_code failure;
    std::filesystem::rename(draft.filesystemFileName(), QFileInfo(realPath(target)).filesystemFilePath(), failure);
    if (failure)
        throw cannotWrite(target, QString::fromStdString(failure.message()));
}

} // namespace rulewright
