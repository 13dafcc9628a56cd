#pragma once

#include "core/base/tr.h"

#include <stdexcept>

namespace rulewright {

/// A failure that the user can act on. The message is translated and complete.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message);
    /// Data that came from no file has an empty name.
    Error(const QString& file, const QString& cause);
    Error(const QString& file, qint64 line, const QString& cause);

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

[[nodiscard]] Error cannotRead(const QString& file, const QString& cause);
[[nodiscard]] Error cannotWrite(const QString& file, const QString& cause);

/// Unwinds work that was asked to stop.
class Cancelled : public std::exception { };

/// What to tell the user about any exception.
[[nodiscard]] QString messageOf(const std::exception& exception);

} // namespace rulewright
