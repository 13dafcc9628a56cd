#pragma once

#include <QStringList>
#include <QThread>

#include <atomic>
#include <mutex>

class QTcpSocket;

namespace rulewright::testing {

/// Serves a folder on loopback as the hub serves the model "test/tiny". While it lives, HF_ENDPOINT names it.
class MockHub {
public:
    explicit MockHub(QString folder);
    ~MockHub();
    Q_DISABLE_COPY_MOVE(MockHub)

    /// The first line of each request, and its range if it has one.
    [[nodiscard]] QStringList requests() const;

    /// These apply to the weights.
    std::atomic<int> bytesBeforeHangingUp = -1;
    std::atomic<bool> corrupts = false;
    std::atomic<bool> ignoresRanges = false;

private:
    void answer(QTcpSocket& socket);
    [[nodiscard]] QByteArray listing() const;

    const QString m_folder;
    const QByteArray m_earlierEndpoint = qgetenv("HF_ENDPOINT");
    QThread m_thread;
    mutable std::mutex m_mutex;
    QStringList m_requests;
};

} // namespace rulewright::testing
