#include "core/base/files.h"

#include "core/base/pages.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <zlib.h>

namespace rulewright {
namespace {

constexpr qsizetype chunkBytes = 1 << 20;

QByteArray gunzip(const QString& path, QByteArray packed, const Work& work)
{
    constexpr int gzipFormat = MAX_WBITS + 16;
    z_stream stream{};
    if (inflateInit2(&stream, gzipFormat) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });

    QByteArray unpacked;
    QByteArray chunk(chunkBytes, Qt::Uninitialized);
    int status = Z_OK;
    for (qsizetype used = 0; status != Z_STREAM_END || used < packed.size();) {
        if (status == Z_STREAM_END)
            inflateReset(&stream); // A gzip file may hold several members.
        const auto offered = static_cast<uInt>(std::min(chunkBytes, packed.size() - used));
        stream.next_in = reinterpret_cast<Bytef*>(packed.data() + used);
        stream.avail_in = offered;
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunkBytes;
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw Error(path, Tr::tr("the gzip data is damaged or cut short. Copy or download the file again."));
        used += offered - stream.avail_in;
        unpacked.append(chunk.constData(), chunkBytes - stream.avail_out);
        checkFileSize(path, unpacked.size());
        work.report(static_cast<double>(used) / static_cast<double>(packed.size()));
    }
    return unpacked;
}

DecodedText decodeWithIcu(const QString& path, const QByteArray& bytes)
{
    const auto length = static_cast<int32_t>(bytes.size());
    UErrorCode status = length == bytes.size() ? U_ZERO_ERROR : U_INDEX_OUTOFBOUNDS_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), length, &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (match == nullptr)
        throw Error(path, Tr::tr("its text encoding is unknown. Save it as UTF-8."));
    const char* name = ucsdet_getName(match, &status);
    std::string utf8;
    icu::UnicodeString(bytes.constData(), length, name).toUTF8String(utf8);
    return {QByteArray::fromStdString(utf8), QString::fromLatin1(name)};
}

} // namespace

void checkFileSize(const QString& path, qint64 bytes)
{
    if (bytes > maxFileBytes)
        throw Error(path, Tr::tr("it holds more than the limit of %1 GB. Split it.").arg(maxFileBytes >> 30));
}

QByteArray readBytes(const QString& path, const Work& work)
{
    QFile file(path);
    if (!file.exists())
        throw Error(path, Tr::tr("there is no such file."));
    if (QFileInfo(path).isDir())
        throw Error(path, Tr::tr("this is a folder, not a file."));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path, Tr::tr("it cannot be read (%1).").arg(file.errorString()));
    checkFileSize(path, file.size());

    QByteArray bytes;
    bytes.reserve(file.size());
    preferLargePages(bytes.data(), bytes.capacity());
    for (QByteArray chunk = file.read(chunkBytes); !chunk.isEmpty(); chunk = file.read(chunkBytes)) {
        work.checkpoint();
        checkFileSize(path, bytes.append(chunk).size());
    }
    if (file.error() != QFile::NoError)
        throw Error(path, Tr::tr("it cannot be read (%1).").arg(file.errorString()));
    return bytes.startsWith("\x1f\x8b") ? gunzip(path, std::move(bytes), work) : bytes;
}

DecodedText readText(const QString& path, const Work& work)
{
    return decodeText(path, readBytes(path, work));
}

DecodedText decodeText(const QString& path, QByteArray bytes)
{
    DecodedText text{std::move(bytes), {}};
    if (!text.utf8.isValidUtf8())
        text = decodeWithIcu(path, text.utf8);
    if (text.encoding.startsWith("UTF"_L1))
        text.encoding.clear();
    if (const QByteArrayView byteOrderMark("\xef\xbb\xbf"); text.utf8.startsWith(byteOrderMark))
        text.utf8.remove(0, byteOrderMark.size());
    return text;
}

void writeFile(const QString& path, QByteArrayView bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() || !file.commit())
        throw Error(path, Tr::tr("it cannot be written (%1).").arg(file.errorString()));
}

void makeFolder(const QString& path)
{
    if (!QDir().mkpath(path))
        throw Error(path, Tr::tr("the folder cannot be made."));
}

QString checksumOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

void checkOutputPath(const QString& output, const QStringList& inputs)
{
    const QFileInfo target(output);
    if (!target.dir().exists())
        throw Error(output, Tr::tr("its folder does not exist."));
    for (const QString& input : inputs) {
        const QFileInfo source(input);
        const bool liesInInput = source.isDir() && !input.isEmpty()
            && target.canonicalFilePath().startsWith(source.canonicalFilePath() + u'/');
        if (target.exists() && (target == source || liesInInput))
            throw Error(output, Tr::tr("this file is an input, so it was not replaced. Choose another name."));
    }
}

} // namespace rulewright
