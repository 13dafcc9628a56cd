#pragma once

#include "core/base/work.h"

#include <QFile>
#include <QMap>
#include <QNetworkAccessManager>

namespace rulewright {

struct HubFile {
    QString path;
    qint64 size = 0;
    QByteArray checksum;
    bool isLarge = false; ///< Then the checksum is its SHA-256, and otherwise Git's SHA-1 of it.
};

/// One model on huggingface.co, or on the mirror that HF_ENDPOINT names. HF_TOKEN goes to that host alone.
/// Its functions wait for the network, so they are for a job's thread or the command line's.
class Hub {
public:
    explicit Hub(QString model);

    /// By their paths.
    [[nodiscard]] QMap<QString, HubFile> list(const Work& work);
    /// Adds to what `target`, which is unbuffered, already holds.
    void fetch(const HubFile& file, QFile& target, const Work& work);

private:
    /// Reads what has arrived, and returns whether it wants more.
    using Reader = std::function<bool(QNetworkReply&)>;

    [[nodiscard]] QUrl addressOf(const QString& path) const;
    /// Follows redirects, and waits as long as the hub asks it to.
    std::unique_ptr<QNetworkReply> get(QUrl address, qint64 from, const Work& work, const Reader& read);
    std::unique_ptr<QNetworkReply> request(const QUrl& address, qint64 from, const Work& work, const Reader& read);
    [[nodiscard]] Error refusal(const QNetworkReply& reply) const;
    [[nodiscard]] Error stopped(const QString& cause) const;

    const QUrl m_address;
    const QByteArray m_token;
    const QString m_model;
    QNetworkAccessManager m_network;
};

} // namespace rulewright
