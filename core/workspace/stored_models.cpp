#include "core/workspace/stored_models.h"

#include "core/dataset/duplicates.h"
#include "core/model/model_file.h"

#include <QHash>

namespace rulewright {
namespace {

constexpr auto modelKind = "model"_L1;
constexpr int fittedOn = -1;

/// A model, and for the fingerprint of each text that it has seen: the held-out answer, or `fittedOn`.
struct Experience {
    Model model;
    QStringList classes; ///< Of the answers.
    QHash<std::uint64_t, int> answers;
    std::vector<std::uint64_t> compared; ///< The fingerprints of the texts that it is being scored on.
};

ModelEntry entryOf(const StoredItem& item)
{
    const QJsonObject& about = item.details;
    return {item.id,
            item.name,
            item.created,
            about[u"method"].toString(),
            about[u"documents"].toInt(),
            about[u"accuracy"].toDouble(),
            about[u"macro_f1"].toDouble(),
            about[u"dataset"].toInteger()};
}

template <typename Read>
auto readStoredModel(const Store& store, qint64 id, const Read& read)
{
    try {
        const Record record = Record::fromCbor(store.content(id));
        return read(record, decodeModel(record.bytes("model"), store.path()));
    } catch (const DamagedRecord&) {
        throw Error(store.path(), Tr::tr("the model is damaged or cut short. Copy it again, or train it anew."));
    }
}

Experience experienceIn(const Record& record, Model model)
{
    Experience experience{std::move(model)};
    experience.classes = record.has("classes") ? record.texts("classes") : experience.model.classes;
    const std::vector<std::uint64_t> seen = record.hashes("seen");
    const auto answers =
        record.integers("answers", std::ssize(seen), fittedOn, static_cast<int>(experience.classes.size()) - 1);
    for (std::size_t text = 0; text < seen.size(); ++text)
        experience.answers.insert(seen[text], answers[text]);
    return experience;
}

} // namespace

ModelEntry storeModel(Store& store, qint64 datasetId, const Training& training, const Assessment& assessment,
                      const Work& work)
{
    const Holdout& holdout = training.holdout();
    std::vector<std::uint64_t> seen = fingerprints(holdout.scoring.texts, work.quiet());
    std::vector<int> answers(seen.size());
    std::ranges::transform(training.predictions, answers.begin(), &Prediction::label);
    if (holdout.kind != Holdout::Kind::EveryFold)
        std::ranges::copy(fingerprints(holdout.fitting.texts, work.quiet()), std::back_inserter(seen));
    answers.resize(seen.size(), fittedOn);

    Record record;
    record.put("model", QCborValue(encodeModel(training.model)));
    record.put("seen", seen);
    record.put("classes", training.classes);
    record.put("answers", answers);
    record.put("assessment", assessment.save());
    const QJsonObject details{{u"method"_s, training.model.recipe.id},
                              {u"dataset"_s, datasetId},
                              {u"documents"_s, training.documents},
                              {u"accuracy"_s, training.scores.accuracy()},
                              {u"macro_f1"_s, training.scores.macroF1()}};
    return entryOf(
        store.add({.kind = modelKind, .name = assessment.name, .details = details}, record.toCbor(), 0, work));
}

std::vector<ModelEntry> listModels(const Store& store)
{
    std::vector<ModelEntry> entries;
    std::ranges::transform(store.items(modelKind), std::back_inserter(entries), entryOf);
    return entries;
}

StoredModel loadModel(const Store& store, qint64 id)
{
    return readStoredModel(store, id, [](const Record& record, Model model) {
        return StoredModel{std::move(model),
                           record.has("assessment") ? std::optional(Assessment::load(record.record("assessment")))
                                                    : std::nullopt};
    });
}

std::vector<Scores> compareModels(const Store& store, std::span<const qint64> ids, const Dataset& dataset,
                                  const Work& work)
{
    if (dataset.modelLabelCount() > 0)
        return compareModels(store, ids, dataset.labelledByPeople(), work);
    std::vector<int> fair(dataset.size());
    std::iota(fair.begin(), fair.end(), 0);
    std::vector<Experience> experiences;
    for (const qint64 id : ids) {
        work.checkpoint();
        Experience& experience = experiences.emplace_back(readStoredModel(store, id, experienceIn));
        experience.compared = fingerprints(dataset.texts, work.quiet(),
                                           experience.model.readsPlainForms ? Likeness::Plain : Likeness::Format1);
        std::erase_if(
            fair, [&](int document) { return experience.answers.value(experience.compared[document]) == fittedOn; });
    }
    if (fair.empty())
        throw Error(
            Tr::tr("Each of these documents was fitted on by one of the models, so none can score them fairly."));

    const Dataset scoring = dataset.select(fair);
    std::vector<Scores> scores;
    for (const auto& [model, classes, answers, texts] : experiences) {
        work.report(static_cast<double>(scores.size()) / static_cast<double>(ids.size()));
        ClassIndex index(classes, model.isMultiLabel());
        Predictions predictions =
            model.answers(scoring.documents(model.otherColumns()), Wanted::Guesses, work.quiet()).among(index);
        for (std::size_t place = 0; place < fair.size(); ++place)
            predictions[place].label = answers.value(texts[fair[place]], predictions[place].label);
        scores.push_back(Answers{index.classes(), model.isMultiLabel(), predictions}.scoreAgainst(scoring));
    }
    return scores;
}

} // namespace rulewright
