#include "core/base/platform.h"

#include <QFileDevice>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <string>

namespace rulewright::platform {

void prepareStreams()
{
    for (const int stream : {StandardInput, StandardOutput, StandardError})
        _setmode(stream, _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

bool isTerminal(Stream stream)
{
    // Progress is drawn with escape sequences, which a console must be told to obey.
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(stream));
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) && SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool isStandardOutputDevice(const QString& /*path*/)
{
    return false;
}

bool flushToDisk(const QFileDevice& file)
{
    return _commit(file.handle()) == 0;
}

std::int64_t installedMemory()
{
    MEMORYSTATUSEX memory{.dwLength = sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&memory);
    return static_cast<std::int64_t>(memory.ullTotalPhys);
}

/// Windows gives them only to users with a special right.
void preferLargePages(void* /*buffer*/, std::size_t /*bytes*/) { }

QString ownBinary()
{
    static const wchar_t inside = 0;
    HMODULE binary = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT, &inside,
                       &binary);
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(binary, path.data(), UNICODE_STRING_MAX_CHARS));
    return QString::fromStdWString(path);
}

} // namespace rulewright::platform
