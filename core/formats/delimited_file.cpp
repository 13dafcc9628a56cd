#include "core/formats/delimited_file.h"

#include "core/base/decoding.h"
#include "core/base/files.h"

namespace rulewright {
namespace {

/// Calls `use` whenever enough has been read, with all that it has not used, up to the end of a line or of the file.
/// It returns how many bytes it has used, or nothing to end.
void offerLines(const QString& path, const Work& work,
                const std::function<std::optional<std::size_t>(std::string_view lines, bool last, double done)>& use)
{
    std::string waiting;
    std::size_t enough = streamedPartBytes;
    bool goesOn = true;
    bool atStart = true;
    forEachChunk(path, work, [&](QByteArrayView chunk, double done) {
        waiting.append(chunk.data(), chunk.size());
        if (waiting.size() < enough)
            return true;
        if (std::exchange(atStart, false) && waiting.starts_with(byteOrderMark))
            waiting.erase(0, byteOrderMark.size());
        const std::size_t end = waiting.rfind(lineEndOf(waiting)) + 1;
        const std::optional<std::size_t> used = end == 0 ? 0 : use({waiting.data(), end}, false, done);
        waiting.erase(0, used.value_or(0));
        checkFileSize(path, std::ssize(waiting));
        // Doubling keeps one endless record from being parsed over and over.
        enough = std::max<std::size_t>(streamedPartBytes, 2 * waiting.size());
        goesOn = used.has_value();
        return goesOn;
    });
    if (goesOn && !waiting.empty())
        use(waiting, true, 1.0);
}

} // namespace

std::string startOfLargeText(const QString& path, const Work& work)
{
    std::string start;
    if (!canBeReadAgain(path) || isFolder(path))
        return start;
    offerLines(path, work, [&](std::string_view lines, bool last, double /*done*/) -> std::optional<std::size_t> {
        if ((last && start.empty()) || lines.find('\0') != std::string_view::npos
            || !QByteArrayView(lines).isValidUtf8()) {
            start.clear();
            return std::nullopt;
        }
        if (start.empty())
            start = lines;
        return lines.size();
    });
    return start;
}

void parseFileInParts(const QString& path, Dialect dialect, const Work& work,
                      const std::function<bool(Parsed&, int, double)>& take)
{
    int linesBefore = 0;
    offerLines(path, work, [&](std::string_view lines, bool last, double done) -> std::optional<std::size_t> {
        Parsed part = parseDelimited(lines, dialect, work.quiet());
        std::size_t used = lines.size();
        if (part.fault && part.fault->unclosed && !last) { // Its last record goes on in what is still to be read.
            part.lineCount = std::exchange(part.fault, std::nullopt)->recordLine - 1;
            used = 0;
            const char lineEnd = lineEndOf(lines);
            for (int line = 0; line < part.lineCount; ++line)
                used = lines.find(lineEnd, used) + 1;
        }
        if (used > 0 && (!take(part, linesBefore, done) || part.fault))
            return std::nullopt;
        linesBefore += part.lineCount;
        return used;
    });
}

} // namespace rulewright
