#include "core/formats/zip.h"

#include "core/base/files.h"
#include "core/formats/foreign_formats.h"

#include <QDir>
#include <QScopeGuard>

#include <zip.h>

namespace rulewright {
namespace {

Error damagedArchive(const QString& path)
{
    return {path, Tr::tr("the workbook or zip archive is damaged or cut short. Copy it again, or save it anew.")};
}

} // namespace

ZipReader::ZipReader(QString path, const QByteArray& bytes)
    : m_path(std::move(path))
    , m_archive(nullptr, zip_discard)
{
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_archive) {
        zip_source_free(source);
        throw damagedArchive(m_path);
    }
    qint64 unpacked = 0;
    for (zip_int64_t entry = 0; entry < zip_get_num_entries(m_archive.get(), 0); ++entry) {
        zip_stat_t about{};
        if (zip_stat_index(m_archive.get(), entry, 0, &about) != 0)
            throw damagedArchive(m_path);
        if (about.encryption_method != ZIP_EM_NONE)
            throw lockedFile(m_path);
        checkFileSize(m_path, unpacked += static_cast<qint64>(std::min<zip_uint64_t>(about.size, maxFileBytes + 1)));
        if (const QString name = QDir::cleanPath(QString::fromUtf8(about.name).replace(u'\\', u'/'));
            !QByteArrayView(about.name).endsWith('/') && !QByteArrayView(about.name).endsWith('\\'))
            m_entries.insert(name, entry);
    }
}

QByteArray ZipReader::read(const QString& name, const Work& work) const
{
    zip_stat_t about{};
    const qint64 entry = m_entries.contains(name)
        ? m_entries[name]
        : zip_name_locate(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE);
    if (entry < 0 || zip_stat_index(m_archive.get(), entry, 0, &about) != 0)
        return {};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_archive.get(), about.index, 0),
                                                                 zip_fclose);
    QByteArray bytes;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    for (;;) {
        work.checkpoint();
        const zip_int64_t count = file ? zip_fread(file.get(), chunk.data(), chunk.size()) : -1;
        if (count == 0)
            return bytes;
        // The stated sizes were checked against the limit, so an entry must not outgrow its own.
        if (count < 0 || zip_uint64_t(bytes.size() + count) > about.size)
            throw damagedArchive(m_path);
        bytes.append(chunk.constData(), count);
    }
}

QByteArray zipped(const std::vector<std::pair<const char*, QByteArray>>& entries)
{
    constexpr time_t fixedDate = 946'728'000;
    constexpr int quickestLevel = 1;
    const auto require = [](bool done) {
        if (!done)
            throw std::bad_alloc(); // Nothing else can go wrong in memory.
    };
    zip_source_t* target = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    require(target != nullptr);
    const auto release = qScopeGuard([&] { zip_source_free(target); });
    std::unique_ptr<zip, void (*)(zip*)> archive(zip_open_from_source(target, ZIP_TRUNCATE, nullptr), zip_discard);
    require(archive != nullptr);
    zip_source_keep(target); // Closing the archive would free it.
    for (const auto& [name, bytes] : entries) {
        const zip_int64_t index =
            zip_file_add(archive.get(), name, zip_source_buffer(archive.get(), bytes.constData(), bytes.size(), 0), 0);
        require(index >= 0 && zip_file_set_mtime(archive.get(), index, fixedDate, 0) == 0
                && zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, quickestLevel) == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t about{};
    require(zip_source_stat(target, &about) == 0 && zip_source_open(target) == 0);
    QByteArray bytes(static_cast<qsizetype>(about.size), Qt::Uninitialized);
    require(zip_source_read(target, bytes.data(), about.size) == bytes.size());
    zip_source_close(target);
    return bytes;
}

} // namespace rulewright
