#pragma once

#include "core/base/error.h"

#include <QStringList>

/// Formats that are not read. Each is refused by its name, with the way to convert it.
namespace rulewright {

/// These throw if the start of a file, or the names in a zip archive, show such a format.
void refuseForeignFile(const QString& path, QByteArrayView bytes);
void refuseForeignArchive(const QString& path, const QStringList& entries);

[[nodiscard]] Error foreignFile(const QString& path, const QString& kind, const QString& remedy);
[[nodiscard]] Error foreignXml(const QString& path, std::string_view text);
[[nodiscard]] Error lockedFile(const QString& path);
[[nodiscard]] QString saveAsXlsxOrCsv();

} // namespace rulewright
