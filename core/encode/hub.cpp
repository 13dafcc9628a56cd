#include "core/encode/hub.h"

#include "core/base/numbers.h"
#include "core/base/output.h"
#include "core/base/spelling.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace rulewright {
namespace {

enum Status { PartialContent = 206, Unauthorised = 401, Forbidden = 403, NotFound = 404, TooManyRequests = 429 };

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

QString inHeader(const QNetworkReply& reply, const char* header, const QString& pattern)
{
    return QRegularExpression(pattern).match(QString::fromUtf8(reply.rawHeader(header))).captured(1);
}

/// The hub says when its window of requests starts anew, and a proxy may say when to come back.
double secondsToWait(const QNetworkReply& reply, int retries)
{
    for (const QString& seconds :
         {inHeader(reply, "Retry-After", uR"(^(\d+)$)"_s), inHeader(reply, "RateLimit", uR"(\bt=(\d+))"_s)}) {
        if (!seconds.isEmpty())
            return seconds.toDouble();
    }
    return std::exp2(retries);
}

bool isSameOrigin(const QUrl& first, const QUrl& second)
{
    const auto origin = [](const QUrl& url) {
        return std::tuple(url.scheme(), url.host(), url.port(url.scheme() == "https"_L1 ? 443 : 80));
    };
    return origin(first) == origin(second);
}

} // namespace

Hub::Hub(QString model)
    : m_address(qEnvironmentVariable("HF_ENDPOINT", u"https://huggingface.co"_s))
    , m_token(qgetenv("HF_TOKEN").trimmed())
    , m_model(std::move(model))
{
    QNetworkProxyFactory::setUseSystemConfiguration(true);
    // Qt would send the token on to whichever host stores the file.
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

QMap<QString, HubFile> Hub::list(const Work& work)
{
    constexpr qsizetype longestPage = 16 << 20;
    constexpr int mostPages = 200;
    QMap<QString, HubFile> files;
    QUrl address = addressOf(u"api/models/%1/tree/main?recursive=true"_s.arg(m_model));
    for (int pages = 0; pages < mostPages; ++pages) {
        QByteArray page;
        const auto reply = get(address, 0, work,
                               [&](QNetworkReply& part) { return page.append(part.readAll()).size() < longestPage; });
        const QJsonDocument entries = QJsonDocument::fromJson(page);
        if (!entries.isArray())
            throw stopped(Tr::tr("the answer is no list of files"));
        for (const QJsonValue entry : entries.array()) {
            const QString path = entry[u"path"].toString();
            const bool isLarge = entry[u"lfs"].isObject();
            files[path] = {path, entry[u"size"].toInteger(),
                           (isLarge ? entry[u"lfs"] : entry)[u"oid"].toString().toLatin1(), isLarge};
        }
        const QString next = inHeader(*reply, "Link", uR"(<([^>]*)>[^<]*\brel="?next\b)"_s);
        if (next.isEmpty())
            return files;
        // A mirror may pass on the hub's own link, so only what names the page is taken from it.
        address.setQuery(QUrl(next).query(QUrl::FullyEncoded), QUrl::StrictMode);
        if (const QUrl linked = reply->url().resolved(QUrl(next)); isSameOrigin(linked, m_address))
            address = linked;
    }
    throw stopped(Tr::tr("the list of files has more than %1 pages").arg(mostPages));
}

void Hub::fetch(const HubFile& file, QFile& target, const Work& work)
{
    bool first = true;
    get(addressOf(u"%1/resolve/main/%2"_s.arg(m_model, file.path)), target.size(), work, [&](QNetworkReply& reply) {
        if (std::exchange(first, false) && statusOf(reply) != PartialContent)
            target.resize(0);
        target.seek(target.size());
        sinkInto(target, target.fileName())(reply.readAll());
        work.report(static_cast<double>(target.size()) / static_cast<double>(file.size + 1));
        return target.size() <= file.size;
    });
    if (target.size() < file.size)
        throw stopped(Tr::tr("the file ended early"));
}

QUrl Hub::addressOf(const QString& path) const
{
    return {m_address.toString(QUrl::StripTrailingSlash) + u'/' + path};
}

std::unique_ptr<QNetworkReply> Hub::get(QUrl address, qint64 from, const Work& work, const Reader& read)
{
    constexpr int mostRedirects = 10;
    constexpr int mostRetries = 5;
    constexpr double longestWait = 330; // The hub counts requests in windows of five minutes.
    for (int redirects = 0, retries = 0;;) {
        std::unique_ptr<QNetworkReply> reply = request(address, from, work, read);
        const int status = statusOf(*reply);
        const QUrl target = address.resolved(reply->attribute(QNetworkRequest::RedirectionTargetAttribute).toUrl());
        const double wait = secondsToWait(*reply, retries);
        if (status / 100 == 3) {
            if (++redirects > mostRedirects || (target.scheme() != "https"_L1 && target.scheme() != address.scheme()))
                throw stopped(Tr::tr("it redirects too often, or to an unsafe address"));
            address = target;
        } else if (status == TooManyRequests && ++retries <= mostRetries && wait <= longestWait) {
            if (!work.step(0.0, 0.0, Tr::tr("The hub is busy, and asks to wait %1").arg(shownDuration(wait)))
                     .waitFor(wait))
                throw Cancelled();
        } else if (reply->error() != QNetworkReply::NoError) {
            throw refusal(*reply);
        } else {
            return reply;
        }
    }
}

std::unique_ptr<QNetworkReply> Hub::request(const QUrl& address, qint64 from, const Work& work, const Reader& read)
{
    constexpr int patienceMs = 120'000;
    QNetworkRequest asked(address);
    asked.setTransferTimeout(patienceMs);
    if (!m_token.isEmpty() && isSameOrigin(address, m_address))
        asked.setRawHeader("Authorization", "Bearer " + m_token);
    if (from > 0) {
        asked.setRawHeader("Range", "bytes=" + QByteArray::number(from) + '-');
        asked.setRawHeader("Accept-Encoding", "identity");
    }
    std::unique_ptr<QNetworkReply> reply(m_network.get(asked));
    QEventLoop loop;
    QTimer tick;
    tick.start(50);
    for (bool finished = false; !finished;) {
        loop.processEvents(QEventLoop::WaitForMoreEvents);
        work.checkpoint();
        finished = reply->isFinished();
        if (statusOf(*reply) / 100 == 2 && reply->bytesAvailable() > 0 && !read(*reply))
            break;
    }
    return reply;
}

Error Hub::refusal(const QNetworkReply& reply) const
{
    const int status = statusOf(reply);
    const QString host = reply.url().host();
    const QByteArray code = reply.rawHeader("X-Error-Code");
    const QString said = excerpt(QString::fromUtf8(reply.rawHeader("X-Error-Message")), 300);
    if (code == "GatedRepo")
        return Error(Tr::tr("%1 is gated. Accept its terms on %2, and set HF_TOKEN to a token of that account. %3")
                         .arg(m_model, host, said)
                         .trimmed());
    if (status == Unauthorised && !m_token.isEmpty())
        return Error(Tr::tr("%1 does not accept the token in HF_TOKEN (401). Renew it, or unset it for a public "
                            "model. %2")
                         .arg(host, said)
                         .trimmed());
    // The hub does not tell strangers whether a private model exists.
    if (status == Unauthorised)
        return Error(Tr::tr("%1 asks for a token for %2 (401): it is private or gated, or the name is misspelt. If "
                            "you have access, set HF_TOKEN.")
                         .arg(host, m_model));
    if (status == Forbidden)
        return Error(Tr::tr("%1 forbids access to %2 (403). The account of HF_TOKEN lacks permission, or a mirror or "
                            "proxy blocks it. %3")
                         .arg(host, m_model, said)
                         .trimmed());
    if (status == NotFound)
        return Error(Tr::tr("%1 has no public model named %2. Check the spelling.").arg(host, m_model));
    return stopped(status == TooManyRequests ? Tr::tr("too many requests, 429; HF_TOKEN raises the limit")
                                             : reply.errorString());
}

Error Hub::stopped(const QString& cause) const
{
    return Error(Tr::tr("The download from %1 stopped (%2). Try again, and it goes on where it was.")
                     .arg(m_address.host(), cause));
}

} // namespace rulewright
