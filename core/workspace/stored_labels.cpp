#include "core/workspace/stored_labels.h"

namespace rulewright {
namespace {

constexpr auto changeKind = "labels"_L1;
constexpr int checkFlag = 4; ///< Beside a label's source.

Record recordOfDelivery(const Delivery& delivery)
{
    const Answers& answers = delivery.answers;
    std::vector<int> labels(answers.size());
    std::vector<float> confidences(answers.size());
    std::ranges::transform(answers.predictions, labels.begin(), &Prediction::label);
    std::ranges::transform(answers.predictions, confidences.begin(), &Prediction::confidence);
    Record record;
    record.put("method", QCborValue(delivery.method));
    record.put("documents", delivery.documents);
    record.put("classes", answers.classes);
    record.put("multiLabel", answers.isMultiLabel);
    record.put("labels", labels);
    record.put("confidences", confidences);
    record.put("rules", answers.rules);
    record.put("textRules", QCborValue(delivery.textRules));
    return record;
}

std::shared_ptr<const Delivery> deliveryIn(const Record& record, int documents)
{
    Delivery delivery{record.text("method"),
                      record.integers("documents", Record::anyCount, 0, documents - 1),
                      {record.texts("classes"), record.flag("multiLabel")},
                      record.text("textRules")};
    Answers& answers = delivery.answers;
    const qint64 count = std::ssize(delivery.documents);
    const std::vector<float> confidences = record.numbers("confidences", count);
    for (const int label :
         record.integers("labels", count, Prediction::noLabel, static_cast<int>(answers.classes.size()) - 1))
        answers.predictions.push_back({label, confidences[answers.size()]});
    answers.rules = record.integers("rules", Record::anyCount, Answers::noRule, std::numeric_limits<int>::max());
    Record::require(answers.rules.empty() || std::ssize(answers.rules) == count);
    return std::make_shared<const Delivery>(std::move(delivery));
}

LabelChange changeIn(const Record& record, int documents)
{
    LabelChange change{record.integers("documents", Record::anyCount, 0, documents - 1)};
    const QStringList labels = record.texts("labels");
    Record::require(labels.size() == std::ssize(change.documents));
    for (const int source : record.integers("sources", labels.size(), 0, checkFlag + 2)) {
        Record::require(source != checkFlag - 1);
        change.marks.append(
            {labels[change.marks.size()], static_cast<LabelSource>(source % checkFlag), source >= checkFlag});
    }
    if (record.has("scheme"))
        change.scheme = schemeIn(record.record("scheme"));
    if (record.has("multiLabel"))
        change.isMultiLabel = record.flag("multiLabel");
    if (record.has("isAudited"))
        change.audited = record.flag("isAudited") ? deliveryIn(record.record("audited"), documents) : nullptr;
    return change;
}

} // namespace

void storeChange(Store& store, qint64 datasetId, const LabelChange& change)
{
    QStringList labels;
    std::vector<int> sources;
    for (const auto& [label, source, isCheck] : change.marks) {
        labels.append(label);
        sources.push_back(static_cast<int>(source) + (isCheck ? checkFlag : 0));
    }
    Record record;
    record.put("documents", change.documents);
    record.put("labels", labels);
    record.put("sources", sources);
    if (change.scheme)
        record.put("scheme", recordOfScheme(*change.scheme));
    if (change.isMultiLabel)
        record.put("multiLabel", *change.isMultiLabel);
    if (change.audited)
        record.put("isAudited", *change.audited != nullptr);
    if (change.audited && *change.audited)
        record.put("audited", recordOfDelivery(**change.audited));
    store.add({.kind = changeKind, .name = QString::number(datasetId)}, record.toCbor());
}

std::optional<LabelBook> loadLabels(const Store& store, qint64 datasetId, const std::shared_ptr<const Dataset>& stored)
{
    std::optional<LabelBook> book;
    for (const QByteArray& content : store.contents(changeKind, QString::number(datasetId))) {
        if (!book)
            book.emplace(stored);
        book->apply(changeIn(Record::fromCbor(content), book->size()));
    }
    return book;
}

Record recordOfScheme(const Scheme& scheme)
{
    Record record;
    record.put("classes", scheme.classes.names);
    record.put("descriptions", scheme.classes.descriptions);
    record.put("textRules", QCborValue(scheme.textRules));
    record.put("inputColumns", scheme.inputColumns);
    return record;
}

Scheme schemeIn(const Record& record)
{
    const ClassList classes{record.texts("classes"), record.texts("descriptions")};
    Record::require(classes.names.size() == classes.descriptions.size());
    return {classes, record.text("textRules"), record.texts("inputColumns")};
}

} // namespace rulewright
