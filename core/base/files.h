#pragma once

#include "core/base/work.h"

#include <QStringList>

namespace rulewright {

/// The most that one input may hold, after unpacking.
constexpr qint64 maxFileBytes = qint64{4} << 30;

void checkFileSize(const QString& path, qint64 bytes);

/// Calls `take` with the bytes of a file or a Qt resource, a megabyte at a time, unpacked if they are gzipped.
/// `done` is the share of the file that has been read. It ends early if `take` returns false.
void forEachChunk(const QString& path, const Work& work,
                  const std::function<bool(QByteArrayView chunk, double done)>& take);
/// All of those at once.
[[nodiscard]] QByteArray readBytes(const QString& path, const Work& work = {});

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

struct DecodedText {
    QByteArray utf8; ///< Valid, and without a byte-order mark.
    QString encoding; ///< What the file was in, if that is not Unicode.
};

/// `path` is only for messages.
[[nodiscard]] DecodedText decodeText(const QString& path, QByteArray bytes);
[[nodiscard]] DecodedText readText(const QString& path, const Work& work = {});

using ByteSink = std::function<void(QByteArrayView)>;
/// These replace the file whole or not at all.
void writeFile(const QString& path, QByteArrayView bytes);
void writeFileInParts(const QString& path, const std::function<void(const ByteSink&)>& produce);

/// With its parents, unless it is there.
void makeFolder(const QString& path);

/// MD5, in hexadecimal. It tells contents apart, and is no defence against forgery.
[[nodiscard]] QString checksumOf(QByteArrayView bytes);

/// Throws if writing `output` would destroy one of `inputs`, or if its folder is missing.
void checkOutputPath(const QString& output, const QStringList& inputs);

} // namespace rulewright
