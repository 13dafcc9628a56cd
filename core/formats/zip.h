#pragma once

#include "core/base/work.h"

#include <QMap>
#include <QStringList>

#include <memory>
#include <vector>

struct zip;

namespace rulewright {

class ZipReader {
public:
    /// `bytes` must outlive the reader. `path` is only for messages.
    ZipReader(QString path, const QByteArray& bytes);

    /// Of its files, with "/" between folders.
    [[nodiscard]] QStringList names() const { return m_entries.keys(); }
    /// Empty if the archive has no such entry.
    [[nodiscard]] QByteArray read(const QString& name, const Work& work) const;

private:
    QString m_path;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    QMap<QString, qint64> m_entries;
};

/// The entries get a fixed date, so equal content gives equal bytes.
[[nodiscard]] QByteArray zipped(const std::vector<std::pair<const char*, QByteArray>>& entries);

} // namespace rulewright
