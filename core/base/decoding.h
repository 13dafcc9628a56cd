#pragma once

#include "core/base/work.h"

#include <QStringList>

namespace rulewright {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

struct DecodedText {
    QByteArray utf8; ///< Valid, and without a byte-order mark.
    QString guessedEncoding; ///< Empty if it was given, or is Unicode.
};

/// Whether ICU knows an encoding of that name, such as "windows-1252" or "latin1".
[[nodiscard]] bool isEncoding(const QString& name);

/// `encoding` must be one that ICU knows. Without it, bytes that are not UTF-8 are decoded as ICU's detector says.
/// `path` is only for messages.
[[nodiscard]] DecodedText decodeText(const QString& path, QByteArray bytes, const QString& encoding = {});
[[nodiscard]] DecodedText readText(const QString& path, const Work& work = {}, const QString& encoding = {});

} // namespace rulewright
