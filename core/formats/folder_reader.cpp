#include "core/base/decoding.h"
#include "core/base/files.h"
#include "core/formats/layout.h"
#include "core/formats/readers.h"

#include <QDirIterator>

namespace rulewright {
namespace {

constexpr int mostFiles = 5'000'000;

/// Whether the folders at a level only sort the classes' folders: there is one alone, or they are train, test and so
/// on.
bool liesAboveClasses(const QStringList& files, int level)
{
    QSet<QString> folders;
    QSet<QString> withFolders;
    for (const QString& file : files) {
        folders.insert(file.section(u'/', level, level));
        if (file.count(u'/') > level + 1)
            withFolders.insert(file.section(u'/', level, level));
    }
    return !withFolders.isEmpty() && (folders.size() == 1 || std::ranges::all_of(folders, isSplitName));
}

} // namespace

bool isLeftover(const QString& file)
{
    static const QStringList names{u"thumbs.db"_s, u"desktop.ini"_s};
    return file.startsWith(u'.') || file.contains("/."_L1) || file.contains("__MACOSX/"_L1)
        || names.contains(file.section(u'/', -1), Qt::CaseInsensitive);
}

Sheet readFileTree(const QString& path, QStringList files, const PartReader& contentOf, const SheetOptions& options,
                   const Work& work)
{
    if (files.size() > mostFiles)
        throw Error(path, Tr::tr("it holds more than the limit of %L1 files.").arg(mostFiles));
    if (files.isEmpty())
        throw Error(path, Tr::tr("the folder holds no files."));
    files.sort();
    const bool hasClasses = std::ranges::any_of(files, [](const QString& file) { return file.contains(u'/'); });
    int level = -1;
    qsizetype loose = 0;
    while (hasClasses && (level < 0 || liesAboveClasses(files, level)))
        loose += files.removeIf([depth = ++level](const QString& file) { return file.count(u'/') <= depth; });

    Records records;
    qint64 bytes = 0;
    QStringList encodings;
    for (int index = 0; index < files.size(); ++index) {
        work.report(static_cast<double>(index) / static_cast<double>(files.size()));
        const QString place = QDir(path).filePath(files[index]);
        const DecodedText text = decodeText(place, contentOf(files[index]), options.encoding);
        if (text.utf8.contains('\0'))
            throw Error(place, Tr::tr("this is not text. Every file in a class's folder must be plain text."));
        if (!text.guessedEncoding.isEmpty() && !encodings.contains(text.guessedEncoding))
            encodings.append(text.guessedEncoding);
        checkFileSize(path, bytes += text.utf8.size());
        records.addCell(files[index].toStdString());
        records.addCell(text.utf8.toStdString());
        static const QStringList unlabelled{u"unsup"_s, u"unlabeled"_s, u"unlabelled"_s};
        if (const QString folder = files[index].section(u'/', level, level); hasClasses)
            records.addCell(unlabelled.contains(folder, Qt::CaseInsensitive) ? std::string() : folder.toStdString());
        records.endRecord(index + 1);
    }
    const QStringList header{u"file"_s, u"text"_s, u"label"_s};
    Sheet sheet = Sheet::named(path, Format::Folders, header.first(hasClasses ? 3 : 2), std::move(records));
    sheet.wasDecoded = true;
    if (loose > 0)
        sheet.warnings.append(Tr::tr("Files outside the classes' folders, which were left out: %L1.").arg(loose));
    if (!encodings.isEmpty())
        sheet.warnings.append(Tr::tr("Some files are not UTF-8. They were read as %1.").arg(encodings.join(u", "_s)));
    return sheet;
}

Sheet readFolders(const QString& path, const SheetOptions& options, const Work& work)
{
    const QDir folder(QFileInfo(path).canonicalFilePath());
    QStringList files;
    int links = 0;
    for (QDirIterator entries(folder.path(), QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext() && files.size() <= mostFiles; work.checkpoint()) {
        const QString relative = folder.relativeFilePath(entries.next());
        if (entries.fileInfo().isSymLink())
            ++links;
        else if (entries.fileInfo().isFile() && !isLeftover(relative))
            files.append(relative);
        else if (entries.fileInfo().isDir() && !entries.fileInfo().isReadable())
            throw cannotRead(entries.filePath(), qt_error_string(EACCES));
    }
    Sheet sheet = readFileTree(
        path, files, [&](const QString& file) { return readBytes(folder.filePath(file), work.quiet()); }, options,
        work);
    if (links > 0)
        sheet.warnings.append(Tr::tr("Links to other files or folders, which were not followed: %L1.").arg(links));
    return sheet;
}

} // namespace rulewright
