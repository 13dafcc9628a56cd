#include "core/base/file_lock.h"

#include "core/base/spelling.h"
#include "core/base/work.h"

#include <QFileInfo>

#include <filesystem>

namespace rulewright {

FileLock::FileLock(const QString& path, const QString& ifTaken, int patienceMs)
    : m_lock(realPath(path) + u".lock"_s)
{
    m_lock.setStaleLockTime(1000 * expirySeconds);
    if (!m_lock.tryLock(patienceMs)) {
        if (m_lock.error() != QLockFile::LockFailedError)
            throw cannotWrite(path, qt_error_string());
        qint64 process = 0;
        QString host;
        m_lock.getLockInfo(&process, &host, nullptr);
        throw Error(path,
                    Tr::tr("%1 Process %2 on the host “%3” holds the lock %4. If that process has ended, the lock "
                           "expires within %5 minutes, or you can delete it.")
                        .arg(ifTaken, QString::number(process), excerpt(host, 255), m_lock.fileName(),
                             QString::number(expirySeconds / 60)));
    }
    m_renewer = std::jthread([file = QFileInfo(m_lock.fileName()).filesystemFilePath()](const std::stop_token& stop) {
        for (std::error_code ignored; Work(stop).waitFor(expirySeconds / 6.0);)
            std::filesystem::last_write_time(file, std::filesystem::file_time_type::clock::now(), ignored);
    });
}

QString realPath(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

} // namespace rulewright
