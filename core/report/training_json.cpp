#include "core/report/training_json.h"

namespace rulewright {
namespace {

QJsonArray textRulesAsJson(const Training& training)
{
    QJsonArray rules;
    for (const Rule& rule : training.model.textRules.set().rules) {
        const RuleEffect& effect = training.ruleEffects[rules.size()];
        rules.append(QJsonObject{{u"rule"_s, toText(rule)},
                                 {u"claimed"_s, effect.claimed},
                                 {u"right"_s, effect.right},
                                 {u"changed"_s, effect.changed},
                                 {u"seen"_s, rule.sawLabels()}});
    }
    return rules;
}

QJsonObject scoresAsJson(const Training& training)
{
    const Holdout& holdout = training.holdout();
    const Objective objective = training.plan.options.objective;
    QJsonArray tried;
    for (const Attempt& attempt : training.attempts) {
        tried.append(QJsonObject{{u"id"_s, attempt.id},
                                 {u"macro_f1"_s, attempt.macroF1},
                                 {u"accuracy"_s, attempt.accuracy},
                                 {u"documents"_s, attempt.documents}});
    }
    QJsonArray thresholds;
    for (const double threshold : shownThresholds) {
        const auto [share, accuracy, documents, interval] = coverageAt(threshold, training.predictions, holdout.truth);
        thresholds.append(QJsonObject{{u"confidence"_s, threshold},
                                      {u"share"_s, share},
                                      {u"accuracy"_s, accuracy},
                                      {u"documents"_s, documents},
                                      {u"accuracy_interval"_s, asJson(interval)}});
    }
    QJsonArray confusions;
    for (const auto [cell, count] : training.scores.confusions.asKeyValueRange())
        confusions.append(QJsonArray{training.classes[cell.first], training.classes[cell.second], count});
    const ScoreReport& report = training.report;
    QJsonObject json{
        {u"method"_s, training.model.recipe.id},
        {u"recipe"_s, training.model.recipe.definition()},
        {u"right"_s, training.scores.right},
        {u"macro_f1"_s, training.scores.macroF1()},
        {u"accuracy"_s, training.scores.accuracy()},
        {u"macro_f1_interval"_s, asJson(report.macroF1)},
        {u"accuracy_interval"_s, asJson(report.accuracy)},
        {u"majority"_s, QJsonObject{{u"macro_f1"_s, report.majorityMacroF1}, {u"accuracy"_s, report.majorityAccuracy}}},
        {u"thresholds"_s, thresholds},
        {u"confusions"_s, confusions},
        {u"tried"_s, tried},
        {u"verdict"_s, verdictOn(training.attempts, objective)},
        {u"cross_validated"_s, holdout.kind == Holdout::Kind::EveryFold},
        {u"fitting_documents"_s, holdout.fitting.size()},
        {u"scored_documents"_s, holdout.scoring.size()}};
    if (const std::optional<double> gap = gapOfPick(training.attempts, objective))
        json.insert(u"pick_behind"_s, *gap);
    if (training.scores.isMultiLabel)
        json.insert(u"micro_f1"_s, training.scores.microF1());
    if (const std::optional<Scores>& without = training.withoutTextRules) {
        json.insert(u"text_rules"_s, textRulesAsJson(training));
        json.insert(u"without_text_rules"_s,
                    QJsonObject{{u"macro_f1"_s, without->macroF1()}, {u"accuracy"_s, without->accuracy()}});
    }
    return json;
}

} // namespace

QJsonArray asJson(Interval interval)
{
    return {interval.low, interval.high};
}

QJsonObject toJson(const Recommendation& advice)
{
    QJsonArray passedOver;
    for (int index = 0; index < advice.rule(); ++index) {
        if (const std::optional<Obstacle>& obstacle = advice.checks[index].obstacle) {
            passedOver.append(
                QJsonObject{{u"rule"_s, index + 1},
                            {u"method"_s, advice.checks[index].method},
                            {u"reason"_s, obstacle->reason},
                            {u"remedy"_s, obstacle->remedy},
                            {u"encoder"_s, obstacle->encoder.isEmpty() ? QJsonValue() : obstacle->encoder}});
        }
    }
    return {{u"method"_s, advice.recipe.id},
            {u"recipe"_s, advice.recipe.definition()},
            {u"rule"_s, advice.rule()},
            {u"reasons"_s, QJsonArray::fromStringList(advice.reasons())},
            {u"passed_over"_s, passedOver},
            {u"fitting_documents"_s, advice.documents},
            {u"warnings"_s, QJsonArray::fromStringList(advice.warnings)}};
}

QJsonObject toJson(const Training& training, const QStringList& notes)
{
    const TrainingPlan& plan = training.plan;
    QJsonObject json = plan.advice ? toJson(*plan.advice) : QJsonObject();
    const QJsonObject scores = scoresAsJson(training);
    for (const QString& key : scores.keys())
        json.insert(key, scores[key]);
    if (plan.advice)
        json.insert(u"pick"_s, plan.pick().id);
    json.insert(u"warnings"_s, QJsonArray::fromStringList(notes + training.warnings));
    json.insert(u"estimated_seconds"_s, plan.seconds);
    return json;
}

QJsonObject toJson(const FirstModel& first, const QStringList& warnings)
{
    QJsonObject json = first.advice ? toJson(*first.advice) : QJsonObject{{u"method"_s, first.model.recipe.id}};
    if (first.advice)
        json.insert(u"pick"_s, first.model.recipe.id);
    json.insert(u"warnings"_s, QJsonArray::fromStringList(warnings));
    return json;
}

QJsonObject toJson(const Scores& scores)
{
    QJsonObject json{
        {u"documents"_s, scores.documents}, {u"accuracy"_s, scores.accuracy()}, {u"macro_f1"_s, scores.macroF1()}};
    if (scores.isMultiLabel)
        json.insert(u"micro_f1"_s, scores.microF1());
    return json;
}

QJsonArray toJson(const std::vector<RecipeResult>& results)
{
    QJsonArray json;
    for (const RecipeResult& result : results) {
        json.append(QJsonObject{{u"id"_s, result.recipe.id},
                                {u"macro_f1"_s, result.macroF1},
                                {u"accuracy"_s, result.accuracy},
                                {u"setting"_s, result.setting},
                                {u"state"_s,
                                 result.timedOut                ? u"timeout"_s
                                     : result.failure.isEmpty() ? u"scored"_s
                                                                : u"failed"_s},
                                {u"seconds"_s, result.seconds}});
    }
    return json;
}

} // namespace rulewright
