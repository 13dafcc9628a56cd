#pragma once

#include <QJsonArray>
#include <QStringList>
#include <QThread>

#include <atomic>
#include <mutex>

class QTcpSocket;

namespace rulewright::testing {

/// Serves a folder on loopback as the hub serves a model. While it lives, HF_ENDPOINT names it.
class MockHub {
public:
    explicit MockHub(QString folder, QString model = QStringLiteral("test/tiny"));
    ~MockHub();
    Q_DISABLE_COPY_MOVE(MockHub)

    /// The first line of each request, and its range and its token if it has them.
    [[nodiscard]] QStringList requests() const;

    /// The next requests get these status lines and headers, in place of their answers.
    void refuseNext(const QByteArrayList& heads);

    /// These apply to the weights.
    std::atomic<int> bytesBeforeHangingUp = -1;
    std::atomic<bool> corrupts = false;
    std::atomic<bool> ignoresRanges = false;

private:
    void answer(QTcpSocket& socket);
    [[nodiscard]] QJsonArray listing() const;

    const QString m_folder;
    const QString m_model;
    const QByteArray m_earlierEndpoint = qgetenv("HF_ENDPOINT");
    QThread m_thread;
    mutable std::mutex m_mutex;
    QStringList m_requests;
    QByteArrayList m_refusals;
    QByteArray m_storage; ///< Files lie on another port, as the hub's lie on another host.
};

} // namespace rulewright::testing
