#include "core/workspace/stored_datasets.h"

#include "core/base/files.h"
#include "core/base/record.h"
#include "core/dataset/label_sources.h"
#include "core/workspace/stored_labels.h"

#include <QJsonDocument>

namespace rulewright {
namespace {

constexpr auto datasetKind = "dataset"_L1;
constexpr int anyLine = std::numeric_limits<int>::max();

Record recordOfOrigin(const Origin& origin)
{
    std::vector<int> lines;
    QStringList labels;
    for (const SkippedRow& row : origin.skipped) {
        lines.push_back(row.line);
        labels.append(row.label);
    }
    Record record;
    record.put("path", QCborValue(origin.path));
    record.put("firstLine", origin.firstLine);
    record.put("textColumns", origin.columns.text);
    record.put("labelColumn", QCborValue(origin.columns.label));
    record.put("indicatorColumns", origin.columns.indicators);
    record.put("table", origin.table.save());
    record.put("columnCount", origin.columnCount);
    record.put("warnings", origin.warnings);
    record.put("skippedLines", lines);
    record.put("skippedLabels", labels);
    return record;
}

Origin originOf(const Record& record)
{
    Origin origin{record.text("path"),
                  record.integer("firstLine", 0, anyLine),
                  {record.texts("textColumns"), record.text("labelColumn")},
                  record.integer("columnCount", 0, anyLine),
                  {},
                  record.texts("warnings")};
    if (record.has("indicatorColumns"))
        origin.columns.indicators = record.texts("indicatorColumns");
    if (record.has("table"))
        origin.table = DocumentTable::load(record.record("table"));
    const QStringList labels = record.texts("skippedLabels");
    for (const int line : record.integers("skippedLines", labels.size(), 0, anyLine))
        origin.skipped.push_back({line, labels[std::ssize(origin.skipped)]});
    return origin;
}

/// Format 1 knew documents by their lines, kept unlabelled ones among the skipped rows, and told a model's labels only
/// by the name of their column.
void upgradeFormat1(const Record& record, Dataset& dataset, Origin& origin, UnlabelledDocuments& unlabelled)
{
    std::vector<int> lines = record.integers("lines", dataset.size(), 0, anyLine);
    const QStringList texts = record.record("origin").texts("skippedTexts");
    for (qsizetype place = 0; const SkippedRow& row : std::exchange(origin.skipped, {})) {
        const std::string text = texts.value(place++).toStdString();
        if (isBlank(text)) {
            origin.skipped.push_back(row);
            continue;
        }
        unlabelled.texts.append(text);
        unlabelled.ids.push_back(static_cast<int>(lines.size()));
        lines.push_back(row.line);
    }
    origin.table = DocumentTable::ofLines(origin.path, std::move(lines));
    if (nameKey(origin.columns.label) == predictedColumn)
        dataset.sources.assign(dataset.size(), LabelSource::Model);
}

Record recordOfDocuments(const Dataset& dataset)
{
    Record record;
    record.put("texts", dataset.texts);
    record.put("classes", dataset.classes);
    record.put("labels", dataset.labels);
    if (dataset.modelLabelCount() > 0) {
        std::vector<int> sources(dataset.size());
        std::ranges::transform(dataset.sources, sources.begin(),
                               [](LabelSource source) { return static_cast<int>(source); });
        record.put("sources", sources);
    }
    return record;
}

Dataset datasetOf(const Record& record)
{
    const auto origin = std::make_shared<Origin>(originOf(record.record("origin")));
    const auto unlabelled = std::make_shared<UnlabelledDocuments>();
    Dataset dataset{.origin = origin,
                    .texts = record.packedTexts("texts"),
                    .classes = record.texts("classes"),
                    .unlabelled = unlabelled};
    dataset.labels = record.integers("labels", dataset.size(), 0, static_cast<int>(dataset.classes.size()) - 1);
    for (const int source :
         record.has("sources") ? record.integers("sources", dataset.size(), 0, 2) : std::vector<int>())
        dataset.sources.push_back(static_cast<LabelSource>(source));
    if (record.has("ids")) {
        const int lastId = origin->table.size() > 0 ? std::max(origin->table.size(), dataset.size()) - 1 : anyLine - 3;
        dataset.ids = record.integers("ids", dataset.size(), 0, lastId);
        dataset.isMultiLabel = record.flag("multiLabel");
        dataset.allLabels = dataset.isMultiLabel ? dataset.labelCounts().keys() : QStringList();
        dataset.scheme = schemeIn(record.record("scheme"));
        unlabelled->texts = record.packedTexts("unlabelledTexts");
        unlabelled->ids = record.integers("unlabelledIds", unlabelled->texts.size(), 0, lastId);
    } else {
        upgradeFormat1(record, dataset, *origin, *unlabelled);
    }
    Record::require(std::ranges::count(dataset.classSizes(), 0) == 0);
    return dataset;
}

} // namespace

DatasetPointer storeDataset(Store& store, Dataset dataset, const Work& work, qint64 replaced)
{
    if (dataset.unlabelled->ids.empty())
        dataset.requireClasses();
    Overview overview = overviewOf(dataset, work.step(0.0, 0.7));
    const Work saving = work.step(0.7, 1.0, Tr::tr("Saving in the workspace"));
    Record record = recordOfDocuments(dataset);
    const QString checksum = checksumOf(record.toCbor());
    std::vector<int> ids(dataset.size());
    std::ranges::generate(ids, [&, document = 0]() mutable { return dataset.idOf(document++); });
    record.put("ids", ids);
    record.put("multiLabel", dataset.isMultiLabel);
    record.put("scheme", recordOfScheme(dataset.scheme));
    record.put("unlabelledTexts", dataset.unlabelled->texts);
    record.put("unlabelledIds", dataset.unlabelled->ids);
    record.put("origin", recordOfOrigin(*dataset.origin));
    const StoredItem item =
        store.add({.kind = datasetKind, .name = dataset.name, .details = {{u"checksum"_s, checksum}}}, record.toCbor(),
                  replaced, saving);
    return std::make_shared<OpenDataset>(OpenDataset{item.id, checksum, std::move(dataset), std::move(overview)});
}

std::vector<DatasetPointer> loadDatasets(const Store& store, const Work& work)
{
    const std::vector<StoredItem> items = store.items(datasetKind);
    std::vector<DatasetPointer> datasets;
    for (const StoredItem& item : items) {
        work.report(static_cast<double>(datasets.size()) / static_cast<double>(items.size()));
        try {
            Dataset dataset = datasetOf(Record::fromCbor(store.content(item.id)));
            dataset.name = item.name;
            const auto open = std::make_shared<OpenDataset>(
                OpenDataset{item.id, item.details[u"checksum"].toString(), std::move(dataset)});
            const std::optional<LabelBook> book = loadLabels(store, item.id, {open, &open->data});
            if (!book)
                open->overview = overviewOf(open->data, work.quiet());
            datasets.push_back(book ? withLabels(*open, *book) : open);
        } catch (const DamagedRecord&) {
            throw Error(store.path(),
                        Tr::tr("the dataset “%1” is damaged. Restore the workspace from a backup.").arg(item.name));
        }
    }
    return datasets;
}

DatasetPointer withLabels(const OpenDataset& dataset, const LabelBook& book)
{
    OpenDataset changed{.id = dataset.id, .data = book.dataset(), .book = book};
    Record labels;
    labels.put("ids", changed.data.ids);
    labels.put("labels", changed.data.labels);
    labels.put("classes", changed.data.classes);
    labels.put("guesses", changed.data.modelLabelCount());
    changed.checksum = dataset.checksum.section(u' ', 0, 0) + u' ' + checksumOf(labels.toCbor());
    return std::make_shared<const OpenDataset>(std::move(changed));
}

FeatureValues cachedFeatures(Store& store, const OpenDataset& dataset, std::uint64_t seed, HeldOutRows rows,
                             const std::function<std::shared_ptr<const Corpus>()>& fitting, const Work& work)
{
    const QString key = u"features %1 %2 %3 %4"_s.arg(QLatin1StringView(RULEWRIGHT_VERSION), dataset.checksum)
                            .arg(seed)
                            .arg(static_cast<int>(rows));
    QJsonObject known = QJsonDocument::fromJson(store.value(key)).object();
    if (!std::ranges::all_of(featureIds(), [&](const QString& id) { return known.contains(id); })) {
        const FeatureValues measured = measureFeatures(*fitting(), work);
        for (const QString& id : featureIds())
            known.insert(id, measured[id]);
        store.setValue(key, QJsonDocument(known).toJson(QJsonDocument::Compact));
    }
    FeatureValues values;
    for (const QString& id : featureIds())
        values.insert(id, known[id].toDouble(unknown));
    return values;
}

} // namespace rulewright
