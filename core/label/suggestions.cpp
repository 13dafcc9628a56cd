#include "core/label/suggestions.h"

#include "core/learn/hints.h"
#include "core/train/first_model.h"

namespace rulewright {
namespace {

constexpr int idOfName = std::numeric_limits<int>::max() - 2;

Dataset toLearnFrom(const LabelBook& book)
{
    std::vector<int> documents;
    for (int document = 0; document < book.size(); ++document) {
        if (book.markOf(document).isPersons())
            documents.push_back(document);
    }
    // The same unlabelled ones from one training to the next, so that their vectors are in the cache.
    for (int taken = 0; const int document : poolOf(book)) {
        if (book.markOf(document).label.isEmpty() && taken++ < mostUnlabelled)
            documents.push_back(document);
    }
    Dataset dataset = book.dataset(documents);
    dataset.scheme.textRules.clear();
    return dataset;
}

/// A class needs a document to be learned, and two for any to be held out.
void addNamesOfSmallClasses(Dataset& dataset)
{
    const QMap<QString, int> counts = dataset.labelCounts();
    Texts classes;
    for (const int label : dataset.labels)
        classes.append(dataset.classes[label].toStdString());
    for (const QString& name : dataset.scheme.classes.names) {
        if (counts.value(name) > 1)
            continue;
        dataset.texts.append((name + u' ' + dataset.scheme.classes.descriptionOf(name)).toStdString());
        dataset.ids.push_back(idOfName);
        dataset.sources.push_back(LabelSource::Person);
        classes.append(name.toStdString());
    }
    dataset.assignClasses(classes, Qt::CaseSensitive);
}

Suggested heldOutAnswers(const Training& training, const LabelBook& book)
{
    Suggested found;
    const auto add = [&](const Dataset& part, int place, Prediction prediction) {
        if (const std::optional<int> document = book.find(part.idOf(place))) {
            found.documents.push_back(*document);
            found.suggestions.append({training.classes[prediction.label], prediction.confidence});
        }
    };
    const Holdout& holdout = training.holdout();
    for (int place = 0; place < holdout.scoring.size(); ++place)
        add(holdout.scoring, place, training.predictions[place]);
    for (std::size_t at = 0; at < training.validated.documents.size() && holdout.kind != Holdout::Kind::EveryFold; ++at)
        add(holdout.fitting, training.validated.documents[at], training.validated.predictions[at]);
    return found;
}

} // namespace

std::vector<int> poolOf(const LabelBook& book)
{
    constexpr int poolSize = 1000;
    std::vector<int> pool;
    for (const int document : book.shuffled()) {
        if (!book.markOf(document).isPersons())
            pool.push_back(document);
        if (std::ssize(pool) == poolSize)
            break;
    }
    return pool;
}

LiveModel trainLive(const LabelBook& book, TrainingOptions options, const Work& work)
{
    // The model is to label every document, which the rules cannot see from the labelled ones.
    constexpr int manyDocuments = 20'000;
    options.effort = book.size() > manyDocuments ? Effort::Quick : std::min(options.effort, Effort::Normal);
    options.heldOutRows.reset();
    if (book.labels().size() < 2)
        throw Error(Tr::tr("Suggestions start when there are two classes."));
    Dataset dataset = toLearnFrom(book);
    if (dataset.size() == 0) {
        try {
            return {std::make_shared<const Model>(trainWithoutLabels(dataset, {options.settings}, work).model)};
        } catch (const Error&) {
            throw Error(Tr::tr("Suggestions start with the first label. With an encoder and classes that are named in "
                               "words, they start at once."));
        }
    }
    addNamesOfSmallClasses(dataset);
    const auto training = std::make_shared<const Training>(train(std::move(dataset), options, work));
    work.checkpoint(); // A stopped training returns what it has.
    return {{training, &training->model}, training, heldOutAnswers(*training, book), training->plan.missingEncoder()};
}

Suggested suggest(const Model& model, const LabelBook& book, std::vector<int> documents, const Work& work)
{
    const Answers answers = model.answers(book.documents(documents, model.otherColumns()), Wanted::Probabilities, work);
    const LabelSets sets = LabelSets::of(answers.classes, answers.isMultiLabel);
    Suggested found{std::move(documents)};
    for (int place = 0; place < answers.size(); ++place) {
        const Prediction& prediction = answers.predictions[place];
        Suggestion suggestion{answers.labelOf(place), prediction.confidence};
        for (int label = 0; const float chance : answers.probabilitiesOf(place)) {
            if (chance > suggestion.runnerUpChance && !sets.has(prediction.label, label))
                std::tie(suggestion.runnerUp, suggestion.runnerUpChance) = std::pair(model.classes[label], chance);
            ++label;
        }
        found.suggestions.append(suggestion);
    }
    return found;
}

Opinions opinionsOn(const LabelBook& book, const QList<Suggestion>& suggestions)
{
    Opinions opinions{.isMultiLabel = book.isMultiLabel()};
    for (int document = 0; document < book.size(); ++document) {
        opinions.truth.append(book.markOf(document).isPersons() ? book.markOf(document).label : QString());
        opinions.answers.append(suggestions[document].label);
    }
    return opinions;
}

} // namespace rulewright
