#include "core/learn/model_file.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/learn/pool.h"

#include <QtEndian>

#include <zlib.h>

namespace rulewright {
namespace {

constexpr std::string_view signature = "RWMODEL\n";
constexpr quint32 formatVersion = 1;
constexpr qsizetype versionAt = signature.size();
constexpr qsizetype checksumAt = versionAt + sizeof(quint32);
constexpr qsizetype contentAt = checksumAt + sizeof(quint32);

quint32 crcOf(QByteArrayView bytes)
{
    return static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

Model fromRecord(const Record& record, const QString& path)
{
    Model model;
    model.method = findMethod(record.text("method"));
    if (model.method == nullptr) {
        throw Error(path,
                    Tr::tr("the model uses the method “%1”, which this version of Rulewright lacks. Update Rulewright.")
                        .arg(excerpt(record.text("method"))));
    }
    model.classes = record.texts("classes");
    model.columns.text = record.texts("textColumns");
    model.columns.label = record.text("labelColumn");
    model.columnCount = record.integer("columnCount", 0, std::numeric_limits<int>::max());
    Record::require(model.classes.size() >= 2 && model.classes.size() <= mostClasses && !model.columns.text.isEmpty());
    model.tfidf = Tfidf::load(record.record("tfidf"));
    const Shape shape{model.tfidf.vocabulary().size(), static_cast<int>(model.classes.size())};
    model.classifier = model.method->learner->load(record.record("classifier"), shape);
    return model;
}

} // namespace

QByteArray encodeModel(const Model& model)
{
    Record record;
    record.put("method", QCborValue(model.method->id));
    record.put("classes", model.classes);
    record.put("textColumns", model.columns.text);
    record.put("labelColumn", QCborValue(model.columns.label));
    record.put("columnCount", model.columnCount);
    record.put("tfidf", model.tfidf.save());
    record.put("classifier", model.classifier->save());
    const QByteArray content = record.toCbor();

    if (contentAt + content.size() > maxFileBytes)
        throw Error(Tr::tr("The model is too large to be read again. Choose another method, or fewer classes."));

    QByteArray bytes(signature.data(), signature.size());
    bytes.resize(contentAt);
    qToLittleEndian(formatVersion, bytes.data() + versionAt);
    qToLittleEndian(crcOf(content), bytes.data() + checksumAt);
    return bytes + content;
}

Model decodeModel(const QByteArray& bytes, const QString& path)
{
    if (!bytes.startsWith(signature))
        throw Error(path, Tr::tr("this is not a Rulewright model, or its start is damaged."));
    try {
        Record::require(bytes.size() > contentAt);
        if (const auto version = qFromLittleEndian<quint32>(bytes.data() + versionAt); version != formatVersion) {
            throw Error(path,
                        Tr::tr("the model has format %1, and this version of Rulewright reads format %2. The file is "
                               "newer, or damaged.")
                            .arg(version)
                            .arg(formatVersion));
        }
        const QByteArray content = QByteArray::fromRawData(bytes.data() + contentAt, bytes.size() - contentAt);
        Record::require(qFromLittleEndian<quint32>(bytes.data() + checksumAt) == crcOf(content));
        return fromRecord(Record::fromCbor(content), path);
    } catch (const DamagedRecord&) {
        throw Error(path, Tr::tr("the model is damaged or cut short. Copy it again, or train it anew."));
    }
}

Model loadModel(const QString& path, const Work& work)
{
    return decodeModel(readBytes(path, work), path);
}

} // namespace rulewright
