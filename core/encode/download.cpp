#include "core/encode/download.h"

#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/base/output.h"
#include "core/encode/catalogue.h"
#include "core/encode/encoder_files.h"
#include "core/encode/hub.h"

#include <QCryptographicHash>
#include <QDir>

namespace rulewright {
namespace {

bool hasArrivedWhole(const HubFile& file, QFile& target, const Work& work)
{
    QCryptographicHash hash(file.isLarge ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1);
    if (!file.isLarge)
        hash.addData(QByteArray("blob " + QByteArray::number(file.size) + '\0'));
    for (target.seek(0); !target.atEnd() && target.error() == QFile::NoError;) {
        hash.addData(target.read(1 << 20));
        work.checkpoint();
    }
    return hash.result().toHex() == file.checksum;
}

void download(Hub& hub, const HubFile& file, const QDir& folder, const Work& work)
{
    checkFileSize(file.path, file.size);
    makeFolder(QFileInfo(folder.filePath(file.path)).path());
    QFile target(folder.filePath(file.path));
    if (!target.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throw cannotWrite(target.fileName(), target.errorString());
    if (target.size() < file.size)
        hub.fetch(file, target, work);
    if (!hasArrivedWhole(file, target, work)) {
        target.remove();
        throw Error(Tr::tr("%1 arrived damaged, and was thrown away. Try again.").arg(file.path));
    }
}

/// The smallest first.
std::vector<HubFile> neededAmong(const QMap<QString, HubFile>& listed, const EncoderFiles& files, const QString& model)
{
    std::vector<HubFile> needed;
    const QStringList required = files.required(!listed.contains(files.vocabulary()));
    QStringList paths = required + files.optional();
    paths.removeDuplicates();
    for (const QString& path : paths) {
        if (listed.contains(path))
            needed.push_back(listed[path]);
        else if (required.contains(path))
            throw Error(Tr::tr("%1 has no %2, which Rulewright needs to run it.").arg(model, path));
    }
    std::ranges::sort(needed, {}, &HubFile::size);
    return needed;
}

} // namespace

QString downloadEncoder(const QString& name, const Work& work)
{
    QString model = hubName(name);
    if (isInstalled(model))
        return model;
    Hub hub(model);
    const Work asking = work.step(0.0, 0.0, Tr::tr("Asking for the list of files"));
    const QMap<QString, HubFile> listed = hub.list(asking);

    const QFileInfo home(installedPath(model));
    const QDir draft(home.dir().filePath(u'.' + home.fileName()));
    makeFolder(draft.path());
    const FileLock lock(draft.path(), Tr::tr("another Rulewright is downloading it."));
    EncoderFiles files;
    if (listed.contains(EncoderFiles::modules)) {
        download(hub, listed[EncoderFiles::modules], draft, asking);
        files = EncoderFiles(readBytes(draft.filePath(EncoderFiles::modules)), model);
    }
    const std::vector<HubFile> needed = neededAmong(listed, files, model);
    for (const HubFile& file : needed) {
        download(hub, file, draft, work.step(0.0, &file == &needed.back() ? 0.95 : 0.0, Tr::tr("Downloading")));
        if (file.path == files.config())
            std::ignore = Architecture::of(settingsIn(draft.filePath(file.path)), model);
    }
    Encoder(model, EncoderFolder(draft.path()), Precision::Floats).load(work.step(0.95, 1.0, Tr::tr("Checking")));
    if (!QDir().rename(draft.path(), home.filePath()))
        throw Error(home.filePath(), Tr::tr("its folder cannot be written to."));
    return model;
}

} // namespace rulewright
