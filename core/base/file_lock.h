#pragma once

#include <QLockFile>

#include <thread>

namespace rulewright {

/// Keeps other processes from changing a file, through PATH.lock beside it. The lock is renewed while it is held, so
/// one that a crash left behind on another host expires. On this host, the end of its process frees it at once.
class FileLock {
public:
    static constexpr int expirySeconds = 120;

    /// If the lock is not free within `patienceMs`, this throws an Error that starts with `ifTaken` and names its
    /// holder.
    FileLock(const QString& path, const QString& ifTaken, int patienceMs = 0);

private:
    QLockFile m_lock;
    std::jthread m_renewer;
};

/// The same for all names of one file.
[[nodiscard]] QString realPath(const QString& path);

} // namespace rulewright
