#pragma once

#include "core/base/error.h"

#include <QFileDevice>
#include <QStringList>

#include <functional>

namespace rulewright {

using ByteSink = std::function<void(QByteArrayView)>;

/// `file` must be unbuffered, since Qt does not report a failure to write its last buffer. `path` is for messages.
[[nodiscard]] ByteSink sinkInto(QFileDevice& file, const QString& path);

/// These replace a file whole or not at all. A stream is written to, and never replaced.
void writeFile(const QString& path, QByteArrayView bytes);
void writeFileInParts(const QString& path, const std::function<void(const ByteSink&)>& produce);

/// "-", or another name of what standard output goes to, such as /dev/stdout.
[[nodiscard]] bool isStandardOutput(const QString& path);
/// Standard output, a pipe, a device or another open descriptor.
[[nodiscard]] bool isStream(const QString& path);

/// With its parents, unless it is there.
void makeFolder(const QString& path);

/// Throws if `output` cannot be written, or if writing it would destroy one of `inputs`. It is for before long work.
void checkOutputPath(const QString& output, const QStringList& inputs);

} // namespace rulewright
