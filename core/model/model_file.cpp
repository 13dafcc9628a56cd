#include "core/model/model_file.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/pool/pool.h"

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

Error lacksMethod(const QString& id, const QString& path)
{
    return {path,
            Tr::tr("the model uses the method “%1”, which this version of Rulewright lacks. Update Rulewright.")
                .arg(excerpt(id))};
}

/// Format 1 only names its recipe, and lists the parts that a fitted blend happened to have.
Recipe recipeIn(const Record& record, const QString& path)
{
    const QString id = record.text("method");
    const Recipe* shipped = findRecipe(id);
    if (!record.has("recipe") && shipped == nullptr)
        throw lacksMethod(id, path);
    QString definition = record.has("recipe") ? record.text("recipe") : shipped->definition();
    if (!record.has("recipe") && record.has("blender") && shipped->as<FixedBlend>() == nullptr)
        definition = u"fit "_s + record.texts("parts").join(u" + "_s);
    try {
        Recipe recipe = defineRecipe(id, definition);
        recipe.name = methodName(id);
        return recipe;
    } catch (const Error&) {
        throw lacksMethod(definition, path);
    }
}

void addPart(Model& model, const Method* method, const Record& whole, const Record& classifier)
{
    const auto sibling =
        std::ranges::find(model.parts, method->input, [](const ModelPart& part) { return part.method->input; });
    auto vectoriser = sibling != model.parts.end() ? sibling->vectoriser
                                                   : method->input->load(whole.record(method->input->id.constData()));
    const Shape shape = Shape::of(vectoriser->width(), model.classes.size(), whole.has("chooser"));
    model.parts.push_back({method, std::move(vectoriser), method->learner->load(classifier, shape)});
}

void addTextRules(Model& model, const Record& record)
{
    try {
        model.textRules = TextRules(parseRules(record.text("textRules"), {.areOfTextRules = true}));
    } catch (const Error&) {
        throw DamagedRecord();
    }
    model.ruleConfidences = record.numbers("ruleConfidences", model.textRules.size());
}

Model fromRecord(const Record& record, const QString& path)
{
    Model model{recipeIn(record, path)};
    model.classes = record.texts("classes");
    model.columns.text = record.texts("textColumns");
    model.columns.label = record.text("labelColumn");
    model.columnCount = record.integer("columnCount", 0, std::numeric_limits<int>::max());
    Record::require(model.classes.size() >= 2 && model.classes.size() <= mostClasses && !model.columns.text.isEmpty());
    model.readsPlainForms = record.has("plainForms") && record.flag("plainForms");
    if (record.has("slope"))
        model.calibration = {record.number("slope"), record.number("shift")};
    if (record.has("knee"))
        model.calibration.knee = record.number("knee");
    const Methods parts = model.recipe.parts();
    if (record.has("inputColumns"))
        model.inputColumns = record.texts("inputColumns");
    if (record.has("textRules"))
        addTextRules(model, record);
    if (!record.has("blender") && !record.has("chooser")) {
        Record::require(!model.recipe.isBlend());
        addPart(model, parts.front(), record, record.record("classifier"));
        return model;
    }
    Record::require(record.texts("parts") == idsOf(parts) && model.recipe.hasMargins());
    for (const Method* part : parts)
        addPart(model, part, record, record.record(qPrintable(part->id)));
    const auto partCount = static_cast<int>(model.parts.size());
    const auto classCount = static_cast<int>(model.classes.size());
    if (record.has("chooser"))
        model.chooser = LabelChooser::load(record.record("chooser"), partCount, classCount);
    else
        model.blender = Blender::load(record.record("blender"), partCount, classCount);
    return model;
}

} // namespace

QByteArray encodeModel(const Model& model)
{
    Record record;
    record.put("method", QCborValue(model.recipe.id));
    record.put("recipe", QCborValue(model.recipe.definition()));
    record.put("classes", model.classes);
    record.put("textColumns", model.columns.text);
    record.put("labelColumn", QCborValue(model.columns.label));
    record.put("columnCount", model.columnCount);
    record.put("plainForms", model.readsPlainForms);
    record.put("slope", model.calibration.slope);
    record.put("shift", model.calibration.shift);
    if (model.calibration.knee)
        record.put("knee", *model.calibration.knee);
    QStringList parts;
    for (const auto& [method, vectoriser, classifier] : model.parts) {
        parts.append(method->id);
        if (!record.has(method->input->id.constData()))
            record.put(method->input->id.constData(), vectoriser->save());
        record.put(model.blender || model.chooser ? qPrintable(method->id) : "classifier", classifier->save());
    }
    if (model.blender || model.chooser) {
        record.put("parts", parts);
        record.put(model.chooser ? "chooser" : "blender",
                   model.chooser ? model.chooser->save() : model.blender->save());
    }
    record.put("inputColumns", model.inputColumns);
    if (model.textRules.size() > 0) {
        record.put("textRules", QCborValue(toText(model.textRules.set())));
        record.put("ruleConfidences", model.ruleConfidences);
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
