#include "core/base/files.h"

#include "core/base/pages.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <zlib.h>

namespace rulewright {
namespace {

constexpr qsizetype chunkBytes = 1 << 16;

/// Unpacks a gzip file piece by piece.
class Inflater {
public:
    Inflater()
    {
        constexpr int gzipFormat = MAX_WBITS + 16;
        if (inflateInit2(&m_stream, gzipFormat) != Z_OK)
            throw std::bad_alloc();
    }
    ~Inflater() { inflateEnd(&m_stream); }
    Q_DISABLE_COPY_MOVE(Inflater)

    /// The bytes must last until next() has used them up.
    void offer(const QByteArray& packed)
    {
        m_stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.constData()));
        m_stream.avail_in = static_cast<uInt>(packed.size());
    }

    /// Nothing once it needs more input, or at damage.
    std::optional<QByteArrayView> next()
    {
        if (m_status == Z_STREAM_END && m_stream.avail_in == 0)
            return std::nullopt;
        if (m_status == Z_STREAM_END)
            inflateReset(&m_stream); // A gzip file may hold several members.
        m_stream.next_out = reinterpret_cast<Bytef*>(m_room.data());
        m_stream.avail_out = chunkBytes;
        m_status = inflate(&m_stream, Z_NO_FLUSH);
        if (m_status != Z_OK && m_status != Z_STREAM_END)
            return std::nullopt;
        return QByteArrayView(m_room.constData(), chunkBytes - m_stream.avail_out);
    }

    [[nodiscard]] bool hasEnded() const { return m_status == Z_STREAM_END; }

private:
    z_stream m_stream{};
    int m_status = Z_OK;
    QByteArray m_room{chunkBytes, Qt::Uninitialized};
};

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

void forEachChunk(const QString& path, const Work& work, const std::function<bool(QByteArrayView, double)>& take)
{
    QFile file(path);
    if (!file.exists())
        throw Error(path, Tr::tr("there is no such file."));
    if (QFileInfo(path).isDir())
        throw Error(path, Tr::tr("this is a folder, not a file."));
    if (!file.open(QIODevice::ReadOnly))
        throw cannotRead(path, file.errorString());

    std::optional<Inflater> inflater;
    if (file.peek(2) == "\x1f\x8b")
        inflater.emplace();
    for (QByteArray chunk = file.read(chunkBytes); !chunk.isEmpty(); chunk = file.read(chunkBytes)) {
        const double done = file.isSequential() ? 0.0 : std::min(1.0, double(file.pos()) / double(file.size()));
        if (inflater)
            inflater->offer(chunk);
        for (auto bytes = inflater ? inflater->next() : chunk; bytes;
             bytes = inflater ? inflater->next() : std::nullopt) {
            work.checkpoint();
            if (!take(*bytes, done))
                return;
        }
    }
    if (file.error() != QFile::NoError)
        throw cannotRead(path, file.errorString());
    if (inflater && !inflater->hasEnded())
        throw Error(path, Tr::tr("the gzip data is damaged or cut short. Copy or download the file again."));
}

QByteArray readBytes(const QString& path, const Work& work)
{
    const qint64 size = QFileInfo(path).size();
    checkFileSize(path, size);
    QByteArray bytes;
    reserveInLargePages(bytes, size);
    forEachChunk(path, work, [&](QByteArrayView chunk, double done) {
        checkFileSize(path, bytes.append(chunk).size());
        work.report(done);
        return true;
    });
    return bytes;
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
    if (text.utf8.startsWith(byteOrderMark))
        text.utf8.remove(0, byteOrderMark.size());
    return text;
}

void writeFile(const QString& path, QByteArrayView bytes)
{
    writeFileInParts(path, [=](const ByteSink& write) { write(bytes); });
}

void writeFileInParts(const QString& path, const std::function<void(const ByteSink&)>& produce)
{
    QSaveFile file(path);
    const auto require = [&](bool worked) {
        if (!worked)
            throw cannotWrite(path, file.errorString());
    };
    require(file.open(QIODevice::WriteOnly));
    produce([&](QByteArrayView bytes) { require(file.write(bytes.data(), bytes.size()) == bytes.size()); });
    require(file.commit());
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
