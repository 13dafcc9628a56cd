#include "tests/support/mock_hub.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace rulewright::testing {

MockHub::MockHub(QString folder, QString model)
    : m_folder(std::move(folder))
    , m_model(std::move(model))
{
    const auto serve = [this] {
        auto* server = new QTcpServer;
        server->listen(QHostAddress::LocalHost);
        server->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
        QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
            QTcpSocket* socket = server->nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
        return QByteArray("http://127.0.0.1:" + QByteArray::number(server->serverPort()));
    };
    qputenv("HF_ENDPOINT", serve());
    m_storage = serve();
    m_thread.start();
}

MockHub::~MockHub()
{
    m_thread.quit();
    m_thread.wait();
    if (m_earlierEndpoint.isEmpty())
        qunsetenv("HF_ENDPOINT");
    else
        qputenv("HF_ENDPOINT", m_earlierEndpoint);
}

QStringList MockHub::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

void MockHub::refuseNext(const QByteArrayList& heads)
{
    const std::scoped_lock lock(m_mutex);
    m_refusals = heads;
}

void MockHub::answer(QTcpSocket& socket)
{
    if (!socket.peek(4096).contains("\r\n\r\n"))
        return;
    const QString request = QString::fromUtf8(socket.readAll());
    const QString path = request.section(u' ', 1, 1);
    const QString range = QRegularExpression(u"Range: bytes=(\\d+)-"_s).match(request).captured(1);
    const QString token = QRegularExpression(u"Authorization: (.*)\r"_s).match(request).captured(1);
    const std::scoped_lock lock(m_mutex);
    m_requests.append(QStringList{request.section(u' ', 0, 1), range, token}.join(u' ').simplified());
    const bool isWeights = path.endsWith(".safetensors"_L1);
    QByteArray head = "404 Not Found";
    QByteArray body;
    if (!m_refusals.isEmpty()) {
        head = m_refusals.takeFirst();
    } else if (const QString tree = u"/api/models/%1/tree/main"_s.arg(m_model);
               path.startsWith(tree)) { // A file on each page.
        const int page = path.section(u"cursor="_s, 1).toInt();
        head = "200 OK";
        if (page + 1 < listing().size())
            head += "\r\nLink: <" + tree.toUtf8() + "?cursor=" + QByteArray::number(page + 1) + ">; rel=\"next\"";
        body = QJsonDocument(QJsonArray{listing()[page]}).toJson();
    } else if (path.startsWith(u"/%1/resolve/main/"_s.arg(m_model))) {
        head = "302 Found\r\nLocation: " + m_storage + "/files/" + path.section(u'/', 5).toUtf8();
    } else if (path.startsWith("/files/"_L1)) {
        const bool isPartial = !range.isEmpty() && !ignoresRanges;
        head = isPartial ? "206 Partial Content" : "200 OK";
        body = readBytes(m_folder + path.mid(6)).mid(isPartial ? range.toInt() : 0);
        if (isWeights && corrupts)
            body.back() = static_cast<char>(body.back() ^ 1);
    }
    socket.write("HTTP/1.1 " + head + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size())
                 + "\r\n\r\n");
    socket.write(isWeights && bytesBeforeHangingUp >= 0 ? body.left(bytesBeforeHangingUp) : body);
    socket.disconnectFromHost();
}

QJsonArray MockHub::listing() const
{
    QJsonArray files;
    for (QDirIterator file(m_folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QByteArray bytes = readBytes(file.next());
        const auto hash = [](const QByteArray& content, QCryptographicHash::Algorithm algorithm) {
            return QString::fromLatin1(QCryptographicHash::hash(content, algorithm).toHex());
        };
        QJsonObject entry{
            {u"path"_s, QDir(m_folder).relativeFilePath(file.filePath())},
            {u"size"_s, bytes.size()},
            {u"oid"_s, hash("blob " + QByteArray::number(bytes.size()) + '\0' + bytes, QCryptographicHash::Sha1)}};
        if (file.fileName().endsWith(".safetensors"_L1))
            entry.insert(u"lfs"_s, QJsonObject{{u"oid"_s, hash(bytes, QCryptographicHash::Sha256)}});
        files.append(entry);
    }
    return files;
}

} // namespace rulewright::testing
