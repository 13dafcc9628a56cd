#include "core/base/platform.h"

#include <QFile>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <memory>

namespace rulewright::platform {

void prepareStreams()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file to be opened would take the number of a closed stream, and get what is printed.
    for (const int stream : {StandardInput, StandardOutput, StandardError}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    }
}

bool isTerminal(Stream stream)
{
    return isatty(stream) != 0;
}

bool isStandardOutputDevice(const QString& path)
{
    struct stat named { };
    struct stat standard { };
    return path.startsWith(u"/dev/") && stat(QFile::encodeName(path).constData(), &named) == 0
        && fstat(StandardOutput, &standard) == 0 && named.st_dev == standard.st_dev && named.st_ino == standard.st_ino;
}

bool flushToDisk(const QFileDevice& file)
{
    return fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
}

std::int64_t installedMemory()
{
    return std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
}

void preferLargePages([[maybe_unused]] void* buffer, [[maybe_unused]] std::size_t bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = 2 << 20;
    if (std::align(largePage, largePage, buffer, bytes) != nullptr)
        madvise(buffer, bytes - bytes % largePage, MADV_HUGEPAGE);
#endif
}

QString ownBinary()
{
    static const char inside = 0;
    Dl_info binary{};
    return dladdr(&inside, &binary) != 0 ? QFile::decodeName(binary.dli_fname) : QString();
}

} // namespace rulewright::platform
