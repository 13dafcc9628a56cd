#pragma once

#include "core/base/file_lock.h"
#include "core/base/work.h"

#include <QDateTime>
#include <QJsonObject>
#include <QTemporaryDir>

#include <future>
#include <memory>
#include <mutex>
#include <optional>

namespace rulewright {

/// One thing in a workspace file. Its content, which may be large, is read apart.
struct StoredItem {
    qint64 id = 0;
    QString kind;
    QString name;
    QDateTime created;
    QJsonObject details;
};

/// A workspace file, which docs/formats.md describes. Each change is one transaction that is on disk when it returns.
/// It may be used from any thread. Every function throws an Error that names the file.
class Store {
public:
    enum class Mode { Open, Create };

    /// Refuses a file that another instance has open, that is not a workspace, or that is newer, and leaves it as it
    /// is.
    Store(const QString& path, Mode mode);
    /// In a temporary folder, for use until a real file is open.
    Store();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isTemporary() const { return m_folder != nullptr; }

    /// `replaced` is removed in the same transaction.
    StoredItem add(StoredItem item, QByteArrayView content, qint64 replaced = 0, const Work& work = {});
    /// The oldest first, without removed ones.
    [[nodiscard]] std::vector<StoredItem> items(const QString& kind) const;
    [[nodiscard]] QByteArray content(qint64 id) const;
    /// Of all items of one kind and name, the oldest first.
    [[nodiscard]] QByteArrayList contents(const QString& kind, const QString& name) const;
    void rename(qint64 id, const QString& name);
    /// Removes one item and restores another. Either may be 0. Removed items go for good when the file is next opened.
    void exchange(qint64 removed, qint64 restored);

    /// Small values: settings, and cached results under a key that names all they depend on.
    [[nodiscard]] QByteArray value(const QString& key) const;
    void setValue(const QString& key, const QByteArray& value);

    /// Makes a small change in another thread, so that the caller need not wait for the disk or for a job's large
    /// write. It still comes before every later call. `change` must not throw.
    void later(std::function<void()> change);
    void awaitChanges() const;
    void awaitChanges(std::chrono::milliseconds atMost) const;

    /// Writes a whole copy, or nothing.
    void copyTo(const QString& target) const;

private:
    class Connection;
    void prepare(Mode mode);
    [[nodiscard]] std::shared_future<void> lastChange() const;

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;
    std::optional<FileLock> m_lock;
    mutable std::mutex m_mutex;
    mutable std::mutex m_queueMutex;
    std::shared_future<void> m_lastChange; ///< The last member, since destroying it waits for the changes.
};

} // namespace rulewright
