#include "core/base/output.h"

#include "core/base/files.h"
#include "core/base/platform.h"

#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace rulewright {
namespace {

void openDraft(QSaveFile& draft)
{
    if (isFolder(draft.fileName()))
        throw Error(draft.fileName(), Tr::tr("this is a folder, not a file."));
    if (!draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw cannotWrite(draft.fileName(), draft.errorString());
}

} // namespace

/// Qt gives no cause for a short write, which only the next attempt meets.
ByteSink sinkInto(QFileDevice& file, const QString& path)
{
    return [&file, path](QByteArrayView bytes) {
        while (!bytes.isEmpty()) {
            const qint64 written = file.write(bytes.data(), bytes.size());
            if (written <= 0)
                throw cannotWrite(path, file.errorString());
            bytes = bytes.sliced(written);
        }
    };
}

void writeFile(const QString& path, QByteArrayView bytes)
{
    writeFileInParts(path, [=](const ByteSink& write) { write(bytes); });
}

void writeFileInParts(const QString& path, const std::function<void(const ByteSink&)>& produce)
{
    if (isStream(path)) {
        constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
        QFile stream(path);
        if (!(isStandardOutput(path) ? stream.open(platform::StandardOutput, mode)
                                     : stream.open(mode | QIODevice::Append)))
            throw cannotWrite(path, stream.errorString());
        return produce(sinkInto(stream, path));
    }
    QSaveFile draft(path);
    openDraft(draft);
    produce(sinkInto(draft, path));
    // A network drive may find only now that it is full, and commit() would pass over that.
    if (!platform::flushToDisk(draft))
        throw cannotWrite(path, qt_error_string());
    if (!draft.commit())
        throw cannotWrite(path, draft.errorString());
}

bool isStandardOutput(const QString& path)
{
    return path == standardStream || platform::isStandardOutputDevice(path);
}

bool isStream(const QString& path)
{
    const QFileInfo file(path);
    return isStandardOutput(path) || path == "/dev/stderr"_L1 || path.startsWith("/dev/fd/"_L1)
        || (file.exists() && !file.isFile() && !file.isDir());
}

void makeFolder(const QString& path)
{
    std::error_code failure;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsoluteFilePath(), failure);
    if (failure)
        throw cannotWrite(path, QString::fromStdString(failure.message()));
}

void checkOutputPath(const QString& output, const QStringList& inputs)
{
    if (isStream(output))
        return;
    const QFileInfo target(output);
    if (!target.dir().exists())
        throw Error(output, Tr::tr("its folder does not exist."));
    for (const QString& input : inputs) {
        const QFileInfo source(input == standardStream ? u"/dev/stdin"_s : input);
        const bool liesInInput = source.isDir() && !input.isEmpty()
            && target.canonicalFilePath().startsWith(source.canonicalFilePath() + u'/');
        if (target.exists() && (target == source || liesInInput))
            throw Error(output, Tr::tr("this file is an input, so it was not replaced. Choose another name."));
    }
    QSaveFile trial(output);
    openDraft(trial);
}

} // namespace rulewright
