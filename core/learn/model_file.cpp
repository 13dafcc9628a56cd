#include "core/learn/model_file.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/learn/pool.h"

#include <QtEndian>

#include <zlib.h>

namespace rulewright {
namespace {

constexpr std::string_view signature = "RWMODEL\n";
constexpr quint32 formatVersion = 2;
constexpr qsizetype versionAt = signature.size();
constexpr qsizetype checksumAt = versionAt + sizeof(quint32);
constexpr qsizetype contentAt = checksumAt + sizeof(quint32);

quint32 crcOf(QByteArrayView bytes)
{
    return static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

const Method* methodNamed(const QString& id, const QString& path)
{
    if (const Method* method = findMethod(id))
        return method;
    throw Error(path,
                Tr::tr("the model uses the method “%1”, which this version of Rulewright lacks. Update Rulewright.")
                    .arg(excerpt(id)));
}

void addPart(Model& model, const Method* method, const Record& whole, const Record& classifier)
{
    Record::require(method->learner && std::ranges::count(model.parts, method, &ModelPart::method) == 0);
    const auto sibling =
        std::ranges::find(model.parts, method->input, [](const ModelPart& part) { return part.method->input; });
    auto vectoriser =
        sibling != model.parts.end() ? sibling->vectoriser : method->input->load(whole.record(method->input->id));
    const Shape shape{vectoriser->width(), static_cast<int>(model.classes.size())};
    model.parts.push_back({method, std::move(vectoriser), method->learner->load(classifier, shape)});
}

Model fromRecord(const Record& record, const QString& path)
{
    Model model{methodNamed(record.text("method"), path)};
    model.classes = record.texts("classes");
    model.columns.text = record.texts("textColumns");
    model.columns.label = record.text("labelColumn");
    model.columnCount = record.integer("columnCount", 0, std::numeric_limits<int>::max());
    Record::require(model.classes.size() >= 2 && model.classes.size() <= mostClasses && !model.columns.text.isEmpty());
    model.readsPlainForms = record.has("plainForms") && record.flag("plainForms");
    if (record.has("slope"))
        model.calibration = {record.number("slope"), record.number("shift")};
    if (!record.has("blender")) {
        addPart(model, model.method, record, record.record("classifier"));
        return model;
    }
    for (const QString& id : record.texts("parts")) {
        const Method* part = methodNamed(id, path);
        Record::require(isBlendable(*part));
        addPart(model, part, record, record.record(qPrintable(id)));
    }
    Record::require(!model.parts.empty());
    model.blender = Blender::load(record.record("blender"), static_cast<int>(model.parts.size()),
                                  static_cast<int>(model.classes.size()));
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
    record.put("plainForms", model.readsPlainForms);
    record.put("slope", model.calibration.slope);
    record.put("shift", model.calibration.shift);
    QStringList parts;
    for (const auto& [method, vectoriser, classifier] : model.parts) {
        parts.append(method->id);
        if (!record.has(method->input->id))
            record.put(method->input->id, vectoriser->save());
        record.put(model.blender ? qPrintable(method->id) : "classifier", classifier->save());
    }
    if (model.blender) {
        record.put("parts", parts);
        record.put("blender", model.blender->save());
    }
    QByteArray bytes = record.toCbor(QByteArray(signature.data(), signature.size()).leftJustified(contentAt));
    if (bytes.size() > maxFileBytes)
        throw Error(Tr::tr("The model is too large to be read again. Choose another method, or fewer classes."));

    qToLittleEndian(formatVersion, bytes.data() + versionAt);
    qToLittleEndian(crcOf(QByteArrayView(bytes).sliced(contentAt)), bytes.data() + checksumAt);
    return bytes;
}

Model decodeModel(const QByteArray& bytes, const QString& path)
{
    if (!bytes.startsWith(signature))
        throw Error(path, Tr::tr("this is not a Rulewright model, or its start is damaged."));
    try {
        Record::require(bytes.size() > contentAt);
        const auto version = qFromLittleEndian<quint32>(bytes.data() + versionAt);
        if (version == 0 || version > formatVersion) {
            throw Error(path,
                        Tr::tr("the model has format %1, and this version of Rulewright reads up to %2. The file is "
                               "newer, or damaged.")
                            .arg(version)
                            .arg(formatVersion));
        }
        const QByteArray content = QByteArray::fromRawData(bytes.data() + contentAt, bytes.size() - contentAt);
        Record::require(qFromLittleEndian<quint32>(bytes.data() + checksumAt) == crcOf(content));
        const Record record = Record::fromCbor(content);
        Record::require(record.has("plainForms") == (version > 1)); // The checksum does not cover the version.
        return fromRecord(record, path);
    } catch (const DamagedRecord&) {
        throw Error(path, Tr::tr("the model is damaged or cut short. Copy it again, or train it anew."));
    }
}

Model loadModel(const QString& path, const Work& work)
{
    return decodeModel(readBytes(path, work), path);
}

} // namespace rulewright
