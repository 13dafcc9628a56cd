#pragma once

#include "core/base/error.h"

#include <QByteArray>

#include <span>
#include <vector>

namespace rulewright {

/// Takes words and numbers from a file in one of OR-Library's formats, where any white space separates them.
/// Every failure is an Error that names the line.
class InstanceReader {
public:
    struct Scaled {
        std::vector<int> numbers;
        int scale = 1;
    };

    /// `path` is only for messages and names.
    InstanceReader(QByteArray text, QString path);

    [[nodiscard]] bool atEnd() const { return m_at == m_text.size(); }
    [[nodiscard]] int wordsLeftInLine() const;
    /// Of what is left. It is false if nothing is.
    [[nodiscard]] bool hasOneWordInEachLine() const;
    /// For an instance that its file does not name.
    [[nodiscard]] QString nameFor(int index, int count) const;

    /// `what` is what should come next, such as "the capacity".
    QString restOfLine(const QString& what);
    double number(const QString& what);
    double positive(const QString& what);
    int count(const QString& what, int most);
    /// Times the least power of ten that makes them all whole.
    [[nodiscard]] Scaled scaled(std::span<const double> numbers, int most) const;
    void expectEnd();

    /// At the line of what was read last.
    [[noreturn]] void fail(const QString& cause) const;

private:
    QByteArrayView take(const QString& what, bool wholeLine);
    void skipSpace();

    const QByteArray m_text;
    const QString m_path;
    qsizetype m_at = 0;
    qsizetype m_last = 0;
};

/// As a file had it.
[[nodiscard]] QByteArray unscaled(int number, int scale);

} // namespace rulewright
