#include "core/base/record.h"

#include <QBuffer>
#include <QCborArray>
#include <QCborStreamWriter>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace rulewright {
namespace {

template <typename T>
QByteArray toLittleEndian(const std::vector<T>& values)
{
    QByteArray bytes(std::ssize(values) * qsizetype{sizeof(T)}, Qt::Uninitialized);
    if (!values.empty())
        qToLittleEndian<T>(values.data(), std::ssize(values), bytes.data());
    return bytes;
}

template <typename T>
std::vector<T> fromLittleEndian(const QByteArray& bytes, qint64 count)
{
    std::vector<T> values(bytes.size() / sizeof(T));
    Record::require(bytes.size() % sizeof(T) == 0 && (count == Record::anyCount || count == std::ssize(values)));
    if (!values.empty())
        qFromLittleEndian<T>(bytes.constData(), std::ssize(values), values.data());
    return values;
}

} // namespace

Record Record::fromCbor(const QByteArray& cbor)
{
    QCborParserError parsing;
    const QCborValue value = QCborValue::fromCbor(cbor, &parsing);
    require(parsing.error == QCborError::NoError && value.isMap());
    Record record;
    record.m_fields = value.toMap();
    return record;
}

QByteArray Record::toCbor(QByteArray start) const
{
    QBuffer buffer(&start);
    buffer.open(QIODevice::Append);
    QCborStreamWriter writer(&buffer);
    m_fields.toCborValue().toCbor(writer);
    return start;
}

void Record::put(const char* name, const QCborValue& value)
{
    m_fields.insert(QLatin1StringView(name), value);
}

void Record::put(const char* name, const Record& record)
{
    put(name, record.m_fields.toCborValue());
}

void Record::put(const char* name, const QStringList& texts)
{
    put(name, QCborArray::fromStringList(texts).toCborValue());
}

void Record::put(const char* name, const Texts& texts)
{
    // A zero byte ends each text. One inside a text, which only an escape can bring, is no part of a word.
    QByteArray packed;
    packed.reserve(static_cast<qsizetype>(texts.byteCount()) + texts.size());
    for (int index = 0; index < texts.size(); ++index)
        packed.append(QByteArray(texts[index].data(), std::ssize(texts[index])).replace('\0', ' ')).append('\0');
    put(name, QCborValue(packed));
}

void Record::put(const char* name, const std::vector<std::uint64_t>& hashes)
{
    put(name, QCborValue(toLittleEndian(hashes)));
}

void Record::put(const char* name, const std::vector<float>& numbers)
{
    put(name, QCborValue(toLittleEndian(numbers)));
}

void Record::put(const char* name, const std::vector<int>& integers)
{
    put(name, QCborValue(toLittleEndian(integers)));
}

Record Record::record(const char* name) const
{
    Record inner;
    inner.m_fields = field(name, QCborValue::Map).toMap();
    return inner;
}

QString Record::text(const char* name) const
{
    return field(name, QCborValue::String).toString();
}

QStringList Record::texts(const char* name) const
{
    QStringList texts;
    const QCborArray items = field(name, QCborValue::Array).toArray();
    for (const auto& item : items) {
        require(item.isString());
        texts.append(item.toString());
    }
    return texts;
}

Texts Record::packedTexts(const char* name) const
{
    const QByteArray packed = bytes(name);
    require(packed.isValidUtf8() && (packed.isEmpty() || packed.endsWith('\0')));
    Texts texts;
    for (const char* text = packed.begin(); text != packed.end(); text += texts[texts.size() - 1].size() + 1)
        texts.append(text);
    return texts;
}

QByteArray Record::bytes(const char* name) const
{
    return field(name, QCborValue::ByteArray).toByteArray();
}

std::vector<std::uint64_t> Record::hashes(const char* name) const
{
    return fromLittleEndian<std::uint64_t>(bytes(name), anyCount);
}

bool Record::flag(const char* name) const
{
    const QCborValue value = m_fields.value(QLatin1StringView(name));
    require(value.isBool());
    return value.toBool();
}

double Record::number(const char* name) const
{
    const double value = field(name, QCborValue::Double).toDouble();
    require(std::isfinite(value));
    return value;
}

std::vector<float> Record::numbers(const char* name, qint64 count) const
{
    auto values = fromLittleEndian<float>(bytes(name), count);
    require(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
    return values;
}

int Record::integer(const char* name, int lowest, int highest) const
{
    const qint64 value = field(name, QCborValue::Integer).toInteger();
    require(lowest <= value && value <= highest);
    return static_cast<int>(value);
}

std::vector<int> Record::integers(const char* name, qint64 count, int lowest, int highest) const
{
    auto values = fromLittleEndian<int>(bytes(name), count);
    require(std::ranges::all_of(values, [=](int value) { return lowest <= value && value <= highest; }));
    return values;
}

void Record::require(bool condition)
{
    if (!condition)
        throw DamagedRecord();
}

QCborValue Record::field(const char* name, QCborValue::Type type) const
{
    QCborValue value = m_fields.value(QLatin1StringView(name));
    require(value.type() == type);
    return value;
}

} // namespace rulewright
