#include "core/encode/tensor_file.h"

#include "core/base/error.h"

#include <QFloat16>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cmath>

namespace rulewright {

TensorFile::TensorFile(const QString& path)
    : m_file(path)
{
    constexpr qint64 longestHeader = 100'000'000; // The format's own limit.
    if (!m_file.open(QIODevice::ReadOnly))
        throw cannotRead(path, m_file.errorString());
    const QByteArray start = m_file.read(sizeof(qint64));
    const qint64 length = start.size() == sizeof(qint64) ? qFromLittleEndian<qint64>(start.constData()) : 0;
    if (length <= 0 || length > std::min(longestHeader, m_file.size()))
        fail();
    const QJsonObject contents = QJsonDocument::fromJson(m_file.read(length)).object();
    m_dataStart = m_file.pos();
    static const QRegularExpression prefix(u"^(bert|distilbert|mpnet|roberta)\\."_s);
    for (auto entry = contents.begin(); entry != contents.end(); ++entry) {
        m_contents.insert(entry.key().remove(prefix).replace(".gamma"_L1, ".weight"_L1).replace(".beta"_L1, ".bias"_L1),
                          entry.value());
    }
}

std::vector<float> TensorFile::read(const QString& name, int rows, int columns)
{
    const QJsonObject entry = m_contents.value(name).toObject();
    const QString type = entry[u"dtype"].toString();
    if (entry[u"shape"] != (columns == 0 ? QJsonArray{rows} : QJsonArray{rows, columns})
        || (type != "F32"_L1 && type != "F16"_L1 && type != "BF16"_L1)) {
        throw Error(m_file.fileName(), Tr::tr("it lacks the weights “%1” that config.json describes.").arg(name));
    }
    const qint64 count = qint64{rows} * std::max(columns, 1);
    const qint64 bytes = count * (type == "F32"_L1 ? 4 : 2);
    const qint64 start = entry[u"data_offsets"][0].toInteger(-1);
    if (start < 0 || start > m_file.size() - m_dataStart - bytes || !m_file.seek(m_dataStart + start))
        fail();

    std::vector<float> values(count);
    std::vector<quint16> halves(type == "F32"_L1 ? 0 : count);
    void* target = halves.empty() ? static_cast<void*>(values.data()) : halves.data();
    if (m_file.read(static_cast<char*>(target), bytes) != bytes)
        fail();
    const bool isBrainFloat = type == "BF16"_L1;
    std::ranges::transform(halves, values.begin(), [=](quint16 bits) {
        return isBrainFloat ? std::bit_cast<float>(quint32{bits} << 16U) : float{std::bit_cast<qfloat16>(bits)};
    });
    constexpr float largestWeight = 1e6F;
    if (std::ranges::count_if(values, [](float value) { return std::abs(value) < largestWeight; }) != count)
        fail();
    return values;
}

void TensorFile::fail() const
{
    throw Error(m_file.fileName(), Tr::tr("the weights are damaged or cut short. Get the encoder again."));
}

} // namespace rulewright
