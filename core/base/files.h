#pragma once

#include "core/base/work.h"

#include <QStringList>

namespace rulewright {

/// The most that one input may hold, after unpacking.
constexpr qint64 maxFileBytes = qint64{4} << 30;

/// In place of a path: standard input, or standard output.
constexpr auto standardStream = "-"_L1;

void checkFileSize(const QString& path, qint64 bytes);

/// Whether the path gives the same bytes each time that it is read, as a pipe does not.
[[nodiscard]] bool canBeReadAgain(const QString& path);
[[nodiscard]] bool isFolder(const QString& path);

/// Calls `take` with the bytes of a file or a Qt resource, piece by piece, unpacked if they are gzipped.
/// `done` is the share of the file that has been read. It ends early if `take` returns false.
void forEachChunk(const QString& path, const Work& work,
                  const std::function<bool(QByteArrayView chunk, double done)>& take);
/// All of those at once.
[[nodiscard]] QByteArray readBytes(const QString& path, const Work& work = {});

/// MD5, in hexadecimal. It tells contents apart, and is no defence against forgery.
[[nodiscard]] QString checksumOf(QByteArrayView bytes);

} // namespace rulewright
