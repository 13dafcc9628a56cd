#include "core/base/files.h"
#include "core/formats/readers.h"

#include <QDirIterator>

namespace rulewright {
namespace {

/// Relative to the folder, and sorted. Hidden files and those that systems leave behind are not documents.
QStringList documentsBelow(const QDir& folder, const Work& work)
{
    constexpr int mostFiles = 5'000'000;
    static const QStringList leftovers{u"thumbs.db"_s, u"desktop.ini"_s};
    QStringList files;
    for (QDirIterator entries(folder.path(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         entries.hasNext();) {
        work.checkpoint();
        const QString relative = folder.relativeFilePath(entries.next());
        if (!leftovers.contains(entries.fileName(), Qt::CaseInsensitive) && !relative.startsWith("__MACOSX/"_L1))
            files.append(relative);
        if (files.size() > mostFiles)
            throw Error(folder.path(), Tr::tr("it holds more than the limit of %L1 files.").arg(mostFiles));
    }
    files.sort();
    return files;
}

} // namespace

Sheet readFolders(const QString& path, const Work& work)
{
    const QDir folder(path);
    QStringList files = documentsBelow(folder, work);
    const auto isLoose = [](const QString& file) { return !file.contains(u'/'); };
    const bool hasClasses = !std::ranges::all_of(files, isLoose);
    const qsizetype loose = hasClasses ? files.removeIf(isLoose) : 0;
    if (files.isEmpty())
        throw Error(path, Tr::tr("the folder holds no files."));

    Records records;
    qint64 bytes = 0;
    for (int index = 0; index < files.size(); ++index) {
        work.report(static_cast<double>(index) / static_cast<double>(files.size()));
        const QByteArray text = readText(folder.filePath(files[index]), work.quiet()).utf8;
        if (text.contains('\0'))
            throw Error(folder.filePath(files[index]),
                        Tr::tr("this is not text. Every file in a class's folder must be plain text."));
        checkFileSize(path, bytes += text.size());
        records.addCell(files[index].toStdString());
        records.addCell(text.toStdString());
        if (hasClasses)
            records.addCell(files[index].section(u'/', 0, 0).toStdString());
        records.endRecord(index + 1);
    }
    const QStringList header{u"file"_s, u"text"_s, u"label"_s};
    Sheet sheet = Sheet::named(path, Format::Folders, header.first(hasClasses ? 3 : 2), std::move(records));
    if (loose > 0)
        sheet.warnings.append(Tr::tr("Files outside the classes' folders, which were left out: %L1.").arg(loose));
    return sheet;
}

} // namespace rulewright
