#include "core/base/files.h"

#include "core/base/pages.h"

#include <QCryptographicHash>
#include <QFileInfo>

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

void openInput(QFile& file)
{
    const QString path = file.fileName();
    if (path != standardStream && !file.exists())
        throw Error(path, Tr::tr("there is no such file."));
    if (isFolder(path))
        throw Error(path, Tr::tr("this is a folder, not a file."));
    if (!(path == standardStream ? file.open(platform::StandardInput, QIODevice::ReadOnly)
                                 : file.open(QIODevice::ReadOnly)))
        throw cannotRead(path, file.errorString());
}

/// Text packs to a third or a tenth. Only what repeats itself endlessly packs to a hundredth.
qint64 mostUnpackedBytes(qint64 packedBytes)
{
    return std::clamp(100 * packedBytes, maxFileBytes / 4, maxFileBytes);
}

void unpackInChunks(const QString& path, const Work& work, const std::function<bool(QByteArrayView, double)>& take)
{
    QFile file(path);
    openInput(file);
    std::optional<Inflater> inflater;
    if (file.peek(2) == "\x1f\x8b")
        inflater.emplace();
    const qint64 size = file.isSequential() ? 0 : file.size();
    qint64 packed = 0;
    qint64 unpacked = 0;
    for (QByteArray chunk = file.read(chunkBytes); !chunk.isEmpty(); chunk = file.read(chunkBytes)) {
        const double done = size == 0 ? 0.0 : std::min(1.0, double(file.pos()) / double(size));
        const qint64 most = mostUnpackedBytes(std::max(packed += chunk.size(), size));
        if (inflater)
            inflater->offer(chunk);
        for (auto bytes = inflater ? inflater->next() : chunk; bytes;
             bytes = inflater ? inflater->next() : std::nullopt) {
            work.checkpoint();
            if (inflater && (unpacked += bytes->size()) > most)
                throw Error(path,
                            Tr::tr("it unpacks to more than the limit of 4 GB, or of 1 GB where that is over 100 "
                                   "times its size. Split it."));
            if (!take(*bytes, done))
                return;
        }
    }
    if (file.error() != QFile::NoError)
        throw cannotRead(path, file.errorString());
    if (inflater && !inflater->hasEnded())
        throw Error(path, Tr::tr("the gzip data is damaged or cut short. Copy or download the file again."));
}

} // namespace

void checkFileSize(const QString& path, qint64 bytes)
{
    if (bytes > maxFileBytes)
        throw Error(path, Tr::tr("it holds more than the limit of %1 GB. Split it.").arg(maxFileBytes >> 30));
}

bool canBeReadAgain(const QString& path)
{
    return path != standardStream && (QFileInfo(path).isFile() || isFolder(path));
}

bool isFolder(const QString& path)
{
    return path != standardStream && QFileInfo(path).isDir();
}

void forEachChunk(const QString& path, const Work& work, const std::function<bool(QByteArrayView, double)>& take)
{
    // A gzip file does not state its size. One that is heading past the limit is measured before more of it is kept.
    const qint64 size = QFileInfo(path).size();
    bool isMeasured = !canBeReadAgain(path);
    qint64 bytes = 0;
    unpackInChunks(path, work, [&](QByteArrayView chunk, double done) {
        bytes += chunk.size();
        if (!isMeasured && bytes > size && double(bytes) > done * double(mostUnpackedBytes(size))) {
            unpackInChunks(path, work, [](QByteArrayView, double) { return true; });
            isMeasured = true;
        }
        return take(chunk, done);
    });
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

QString checksumOf(QByteArrayView bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

} // namespace rulewright
