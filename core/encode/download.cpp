#include "core/encode/download.h"

#include "core/base/files.h"
#include "core/encode/catalogue.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

namespace rulewright {
namespace {

struct HubFile {
    QString path;
    qint64 size = 0;
    QByteArray checksum;
    bool isLarge = false; ///< Then the checksum is its SHA-256, and otherwise Git's SHA-1 of it.
};

class Hub {
public:
    explicit Hub(QString model)
        : m_model(std::move(model))
    {
        QNetworkProxyFactory::setUseSystemConfiguration(true);
    }

    /// The files that an encoder needs, the smallest first.
    std::vector<HubFile> list(const Work& work)
    {
        constexpr qsizetype longestList = 16 << 20;
        QByteArray listing;
        get(u"api/models/%1/tree/main?recursive=true"_s.arg(m_model), 0, work, [&](QNetworkReply& reply) {
            listing += reply.readAll();
            return listing.size() < longestList;
        });
        QStringList missing = EncoderFolder::requiredFiles();
        std::vector<HubFile> files;
        for (const QJsonValue entry : QJsonDocument::fromJson(listing).array()) {
            const QString path = entry[u"path"].toString();
            const bool isLarge = entry[u"lfs"].isObject();
            if (missing.removeOne(path) || EncoderFolder::optionalFiles().contains(path)) {
                files.push_back({path, entry[u"size"].toInteger(),
                                 (isLarge ? entry[u"lfs"] : entry)[u"oid"].toString().toLatin1(), isLarge});
                checkFileSize(path, files.back().size);
            }
        }
        if (!missing.isEmpty()) {
            throw Error(Tr::tr("%1 has no %2. Rulewright runs BERT and DistilBERT models with safetensors weights and "
                               "a WordPiece vocabulary.")
                            .arg(m_model, missing.front()));
        }
        std::ranges::sort(files, {}, &HubFile::size);
        return files;
    }

    /// Adds to what `target` already holds.
    void fetch(const HubFile& file, QFile& target, const Work& work)
    {
        constexpr int partialContent = 206;
        bool first = true;
        get(u"%1/resolve/main/%2"_s.arg(m_model, file.path), target.size(), work, [&](QNetworkReply& reply) {
            if (std::exchange(first, false) && statusOf(reply) != partialContent)
                target.resize(0);
            const QByteArray bytes = reply.readAll();
            const bool written = target.seek(target.size()) && target.write(bytes) == bytes.size() && target.flush();
            work.report(static_cast<double>(target.size()) / static_cast<double>(file.size + 1));
            return written && target.size() <= file.size;
        });
        if (target.error() != QFile::NoError)
            throw cannotWrite(target.fileName(), target.errorString());
        if (target.size() < file.size)
            throw stopped(Tr::tr("the file ended early"));
    }

private:
    [[nodiscard]] Error stopped(const QString& cause) const
    {
        return Error(Tr::tr("The download from %1 stopped (%2). Try again, and it goes on where it was.")
                         .arg(m_address.host(), cause));
    }

    static int statusOf(const QNetworkReply& reply)
    {
        return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    }

    /// `take` reads what has arrived, and returns whether it wants more. It must not throw.
    void get(const QString& path, qint64 from, const Work& work, const std::function<bool(QNetworkReply&)>& take)
    {
        constexpr int patienceMs = 120'000;
        QNetworkRequest request(QUrl(m_address.toString(QUrl::StripTrailingSlash) + u'/' + path));
        request.setTransferTimeout(patienceMs);
        if (from > 0) {
            request.setRawHeader("Range", "bytes=" + QByteArray::number(from) + '-');
            request.setRawHeader("Accept-Encoding", "identity");
        }
        const std::unique_ptr<QNetworkReply> reply(m_network.get(request));
        QEventLoop loop; // This is a job's thread, or the command line's.
        QTimer tick;
        tick.start(50);
        for (bool finished = false; !finished;) {
            loop.processEvents(QEventLoop::WaitForMoreEvents);
            work.checkpoint();
            finished = reply->isFinished();
            if (statusOf(*reply) / 100 == 2 && reply->bytesAvailable() > 0 && !take(*reply))
                return;
        }
        if (QList{401, 403, 404}.contains(statusOf(*reply)))
            throw Error(Tr::tr("%1 has no public model named %2. Check the spelling.").arg(m_address.host(), m_model));
        if (reply->error() != QNetworkReply::NoError)
            throw stopped(reply->errorString());
    }

    const QUrl m_address{qEnvironmentVariable("HF_ENDPOINT", u"https://huggingface.co"_s)};
    const QString m_model;
    QNetworkAccessManager m_network;
};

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

} // namespace

QString downloadEncoder(const QString& name, const Work& work)
{
    QString model = hubName(name);
    if (isInstalled(model))
        return model;
    Hub hub(model);
    const std::vector<HubFile> files = hub.list(work.step(0.0, 0.0, Tr::tr("Asking for the list of files")));

    const QFileInfo home(installedPath(model));
    const QDir draft(home.dir().filePath(u'.' + home.fileName()));
    makeFolder(draft.path());
    QLockFile lock(draft.path() + u".lock"_s);
    lock.setStaleLockTime(0);
    if (!lock.tryLock())
        throw Error(Tr::tr("Another Rulewright is downloading %1.").arg(model));
    for (const HubFile& file : files) {
        makeFolder(QFileInfo(draft.filePath(file.path)).path());
        QFile target(draft.filePath(file.path));
        if (!target.open(QIODevice::ReadWrite))
            throw cannotWrite(target.fileName(), target.errorString());
        if (target.size() < file.size)
            hub.fetch(file, target, work.step(0.0, &file == &files.back() ? 0.95 : 0.0, Tr::tr("Downloading")));
        if (!hasArrivedWhole(file, target, work)) {
            target.remove();
            throw Error(Tr::tr("%1 of %2 arrived damaged, and was thrown away. Try again.").arg(file.path, model));
        }
        if (file.path == EncoderFolder::requiredFiles().front())
            EncoderFolder::checkArchitecture(readBytes(target.fileName()), model);
    }
    Encoder(model, EncoderFolder(draft.path()), Precision::Floats).load(work.step(0.95, 1.0, Tr::tr("Checking")));
    if (!QDir().rename(draft.path(), home.filePath()))
        throw Error(home.filePath(), Tr::tr("its folder cannot be written to."));
    return model;
}

} // namespace rulewright
