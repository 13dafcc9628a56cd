#pragma once

#include "core/base/texts.h"

#include <QCborMap>
#include <QStringList>

#include <exception>
#include <vector>

namespace rulewright {

/// A stored field is missing, or does not fit the others.
class DamagedRecord : public std::exception { };

/// Named fields, stored as a CBOR map. Every getter checks what it returns, and throws DamagedRecord otherwise.
class Record {
public:
    static constexpr qint64 anyCount = -1;

    Record() = default;
    [[nodiscard]] static Record fromCbor(const QByteArray& cbor);
    /// Appended to `start`.
    [[nodiscard]] QByteArray toCbor(QByteArray start = {}) const;

    void put(const char* name, const QCborValue& value);
    void put(const char* name, const Record& record);
    void put(const char* name, const QStringList& texts);
    void put(const char* name, const Texts& texts);
    void put(const char* name, const std::vector<std::uint64_t>& hashes);
    void put(const char* name, const std::vector<float>& numbers);
    void put(const char* name, const std::vector<int>& integers);

    [[nodiscard]] bool has(const char* name) const { return m_fields.contains(QLatin1StringView(name)); }
    [[nodiscard]] Record record(const char* name) const;
    [[nodiscard]] QString text(const char* name) const;
    [[nodiscard]] QStringList texts(const char* name) const;
    [[nodiscard]] Texts packedTexts(const char* name) const;
    [[nodiscard]] QByteArray bytes(const char* name) const;
    [[nodiscard]] std::vector<std::uint64_t> hashes(const char* name) const;
    [[nodiscard]] bool flag(const char* name) const;
    /// Finite.
    [[nodiscard]] double number(const char* name) const;
    [[nodiscard]] std::vector<float> numbers(const char* name, qint64 count) const;
    /// From `lowest` to `highest`, both included.
    [[nodiscard]] int integer(const char* name, int lowest, int highest) const;
    [[nodiscard]] std::vector<int> integers(const char* name, qint64 count, int lowest, int highest) const;

    static void require(bool condition);

private:
    [[nodiscard]] QCborValue field(const char* name, QCborValue::Type type) const;

    QCborMap m_fields;
};

} // namespace rulewright
