#include "core/advise/assessment.h"

#include "core/advise/giveaways.h"
#include "core/advise/telling_words.h"

#include <algorithm>

namespace rulewright {
namespace {

constexpr int anyInteger = std::numeric_limits<int>::max();

/// One field of each item, as a list of another type if that is what a record holds.
template <typename List, typename Items, typename Field>
List fieldOf(const Items& items, Field field)
{
    List list;
    list.reserve(items.size());
    for (const auto& item : items)
        list.push_back(static_cast<typename List::value_type>(std::invoke(field, item)));
    return list;
}

Record recordOf(const std::vector<Suspect>& suspects)
{
    Record record;
    record.put("lines", fieldOf<std::vector<int>>(suspects, &Suspect::line));
    record.put("ids", fieldOf<QStringList>(suspects, &Suspect::id));
    record.put("texts", fieldOf<QStringList>(suspects, &Suspect::text));
    record.put("labels", fieldOf<QStringList>(suspects, &Suspect::label));
    record.put("predicted", fieldOf<QStringList>(suspects, &Suspect::predicted));
    record.put("confidences", fieldOf<std::vector<float>>(suspects, &Suspect::confidence));
    record.put("documentIds", fieldOf<std::vector<int>>(suspects, &Suspect::documentId));
    return record;
}

std::vector<Suspect> suspectsIn(const Record& record)
{
    const QStringList texts = record.texts("texts");
    const QStringList ids = record.texts("ids");
    const QStringList labels = record.texts("labels");
    const QStringList predicted = record.texts("predicted");
    const std::vector<int> lines = record.integers("lines", texts.size(), 0, anyInteger);
    const std::vector<float> confidences = record.numbers("confidences", texts.size());
    const std::vector<int> documentIds = record.integers("documentIds", texts.size(), 0, anyInteger);
    std::vector<Suspect> suspects(texts.size());
    for (int at = 0; at < texts.size(); ++at)
        suspects[at] = {lines[at],           ids.value(at),   texts[at],      labels.value(at),
                        predicted.value(at), confidences[at], documentIds[at]};
    return suspects;
}

/// A record's numbers are finite, so an unknown score is kept as 0. Its count of documents tells.
Record recordOf(const std::vector<Attempt>& attempts)
{
    Record record;
    record.put("ids", fieldOf<QStringList>(attempts, &Attempt::id));
    record.put("roles", fieldOf<std::vector<int>>(attempts, &Attempt::role));
    record.put("documents", fieldOf<std::vector<int>>(attempts, &Attempt::documents));
    record.put("macroF1",
               fieldOf<std::vector<float>>(attempts, [](const Attempt& each) { return std::fmax(each.macroF1, 0.0); }));
    record.put("accuracy", fieldOf<std::vector<float>>(attempts, [](const Attempt& each) {
                   return std::fmax(each.accuracy, 0.0);
               }));
    return record;
}

std::vector<Attempt> attemptsIn(const Record& record)
{
    const QStringList ids = record.texts("ids");
    const std::vector<int> roles = record.integers("roles", ids.size(), 0, static_cast<int>(Role::Reserve));
    const std::vector<int> documents = record.integers("documents", ids.size(), 0, anyInteger);
    const std::vector<float> macroF1 = record.numbers("macroF1", ids.size());
    const std::vector<float> accuracy = record.numbers("accuracy", ids.size());
    Record::require(std::ranges::count(roles, static_cast<int>(Role::Pick)) == 1);
    std::vector<Attempt> attempts(ids.size());
    for (int at = 0; at < ids.size(); ++at) {
        const bool isScored = documents[at] > 0;
        attempts[at] = {ids[at], static_cast<Role>(roles[at]), documents[at], isScored ? macroF1[at] : unknown,
                        isScored ? accuracy[at] : unknown};
    }
    return attempts;
}

} // namespace

Assessment Assessment::of(const Training& training, const QString& name, const QString& rulesName)
{
    constexpr int wordsPerClass = 12;
    constexpr int mostSuspects = 500;
    const Holdout& holdout = training.holdout();
    const std::optional<Recommendation>& advice = training.plan.advice;
    const DocumentTable& table = holdout.scoring.origin->table;
    Texts ids;
    std::vector<int> lines(holdout.scoring.size());
    std::vector<int> documentIds(lines.size());
    for (int document = 0; document < holdout.scoring.size(); ++document) {
        lines[document] = holdout.scoring.lineOf(document);
        documentIds[document] = holdout.scoring.idOf(document);
        if (table.idColumn() >= 0)
            ids.append(holdout.scoring.usersIdOf(document));
    }
    return {.name = name,
            .documents = training.documents,
            .rulesName = advice ? rulesName : QString(),
            .rules = advice ? toText(advice->rules) : QString(),
            .reasons = advice ? advice->reasons() + advice->warnings : QStringList(),
            .encoder = training.model.recipe.encodersIn(training.plan.options.settings).join(u", "_s),
            .seed = QString::number(training.plan.options.settings.seed),
            .objective = training.plan.options.objective,
            .scoredOn = holdout.kind,
            .classes = training.classes,
            .isMultiLabel = holdout.fitting.isMultiLabel,
            .labels = holdout.fitting.labelNames(),
            .classSizes = training.prepared->corpus.classSizes,
            .idColumn = table.columns().value(table.idColumn()),
            .ids = ids,
            .texts = holdout.scoring.texts,
            .lines = lines,
            .documentIds = documentIds,
            .truth = holdout.truth,
            .predictions = training.predictions,
            .scores = training.scores,
            .report = training.report,
            .tellingWords = rulewright::tellingWords(training.prepared->corpus, wordsPerClass),
            .suspects = likeliestMistakes(training, mostSuspects),
            .attempts = training.attempts,
            .textRules = training.describeTextRules(),
            .warnings = holdout.warnings + training.warnings + giveawayColumnNotes(holdout.fitting)};
}

Record Assessment::save() const
{
    Record record;
    record.put("name", QCborValue(name));
    record.put("documents", documents);
    record.put("rulesName", QCborValue(rulesName));
    record.put("rules", QCborValue(rules));
    record.put("reasons", reasons);
    record.put("encoder", QCborValue(encoder));
    record.put("seed", QCborValue(seed));
    record.put("objective", static_cast<int>(objective));
    record.put("scoredOn", static_cast<int>(scoredOn));
    record.put("designEffect", report.designEffect);
    record.put("classes", classes);
    record.put("multiLabel", isMultiLabel);
    record.put("labels", labels);
    record.put("fittedClasses", static_cast<int>(classSizes.size()));
    record.put("classSizes", classSizes);
    record.put("idColumn", QCborValue(idColumn));
    record.put("ids", ids);
    record.put("texts", texts);
    record.put("lines", lines);
    record.put("documentIds", documentIds);
    record.put("truth", truth);
    record.put("predicted", fieldOf<std::vector<int>>(predictions, &Prediction::label));
    record.put("confidences", fieldOf<std::vector<float>>(predictions, &Prediction::confidence));
    record.put("tellingWords",
               fieldOf<QStringList>(tellingWords, [](const QStringList& words) { return words.join(u'\n'); }));
    record.put("suspects", recordOf(suspects));
    record.put("attempts", recordOf(attempts));
    record.put("textRules", textRules);
    record.put("warnings", warnings);
    return record;
}

Assessment Assessment::load(const Record& saved)
{
    Assessment loaded{.name = saved.text("name"),
                      .documents = saved.integer("documents", 0, anyInteger),
                      .rulesName = saved.text("rulesName"),
                      .rules = saved.text("rules"),
                      .reasons = saved.texts("reasons"),
                      .encoder = saved.text("encoder"),
                      .seed = saved.text("seed"),
                      .objective = static_cast<Objective>(saved.integer("objective", 0, 1)),
                      .scoredOn = static_cast<Holdout::Kind>(saved.integer("scoredOn", 0, 2)),
                      .classes = saved.texts("classes"),
                      .isMultiLabel = saved.flag("multiLabel"),
                      .labels = saved.texts("labels"),
                      .idColumn = saved.text("idColumn"),
                      .ids = saved.packedTexts("ids"),
                      .texts = saved.packedTexts("texts"),
                      .suspects = suspectsIn(saved.record("suspects")),
                      .attempts = attemptsIn(saved.record("attempts")),
                      .textRules = saved.texts("textRules"),
                      .warnings = saved.texts("warnings")};
    const int count = loaded.texts.size();
    const auto classCount = static_cast<int>(loaded.classes.size());
    Record::require(count > 0 && loaded.ids.size() == (loaded.idColumn.isEmpty() ? 0 : count));
    loaded.classSizes = saved.integers("classSizes", saved.integer("fittedClasses", 1, classCount), 1, anyInteger);
    loaded.lines = saved.integers("lines", count, 0, anyInteger);
    loaded.documentIds = saved.integers("documentIds", count, 0, anyInteger);
    loaded.truth = saved.integers("truth", count, 0, classCount - 1);
    const std::vector<float> confidences = saved.numbers("confidences", count);
    for (const int label : saved.integers("predicted", count, 0, classCount - 1))
        loaded.predictions.push_back({label, confidences[loaded.predictions.size()]});
    for (const QString& words : saved.texts("tellingWords"))
        loaded.tellingWords.push_back(words.split(u'\n', Qt::SkipEmptyParts));
    loaded.tellingWords.resize(loaded.labels.size());
    loaded.scores =
        scorePredictions(loaded.truth, loaded.predictions, loaded.classes, loaded.isMultiLabel, loaded.labels);
    loaded.report =
        reportOn(loaded.scores, loaded.classSizes, loaded.scoredOn, std::max(saved.number("designEffect"), 1.0));
    return loaded;
}

} // namespace rulewright
