#pragma once

#include <QFile>
#include <QJsonObject>

#include <vector>

namespace rulewright {

/// A .safetensors file: a JSON table of contents, then plain numbers. Reading one runs no code.
class TensorFile {
public:
    explicit TensorFile(const QString& path);

    /// Names lack the model's own prefix, such as "bert.", and say "weight" and "bias" for "gamma" and "beta".
    [[nodiscard]] bool contains(const QString& name) const { return m_contents.contains(name); }
    /// A matrix, or with no `columns` a vector. Throws an Error unless it has that shape and is finite.
    [[nodiscard]] std::vector<float> read(const QString& name, int rows, int columns = 0);

private:
    [[noreturn]] void fail() const;

    QFile m_file;
    QJsonObject m_contents;
    qint64 m_dataStart = 0;
};

} // namespace rulewright
