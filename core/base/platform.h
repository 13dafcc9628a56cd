#pragma once

#include <QString>

#include <cstddef>
#include <cstdint>

class QFileDevice;

/// What Qt and the standard library do not cover: every call to the operating system, and every compiler builtin.
namespace rulewright::platform {

/// Starts loading the cache line of an address, which need not be valid.
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// The descriptors that every C runtime opens.
enum Stream { StandardInput, StandardOutput, StandardError };

/// From then on the standard streams pass bytes as they are, and a closed pipe or a file past its size limit fails a
/// write without ending the program.
void prepareStreams();
[[nodiscard]] bool isTerminal(Stream stream);
/// Whether a device such as /dev/stdout is what standard output goes to.
[[nodiscard]] bool isStandardOutputDevice(const QString& path);
/// False if what was written cannot be stored. errno then says why.
[[nodiscard]] bool flushToDisk(const QFileDevice& file);

[[nodiscard]] std::int64_t installedMemory();
/// Asks for large pages behind a buffer that is about to be filled. Faulting in small ones takes a quarter of an
/// import.
void preferLargePages(void* buffer, std::size_t bytes);

/// The file that this code was loaded from, which need not be the program's.
[[nodiscard]] QString ownBinary();

} // namespace rulewright::platform
