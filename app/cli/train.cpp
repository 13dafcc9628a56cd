#include "app/cli/inputs.h"
#include "app/cli/interrupt.h"
#include "app/cli/recommend.h"
#include "core/advise/insight.h"
#include "core/base/output.h"
#include "core/learn/evaluation.h"
#include "core/learn/model_file.h"

#include <QJsonArray>
#include <QLocale>

namespace rulewright::cli {
namespace {

constexpr std::array shownThresholds{0.5, 0.7, 0.8, 0.9, 0.95};

const Method* requestedMethod(const Invocation& call)
{
    if (!call.isSet(u"method"_s))
        return nullptr;
    if (call.isSet(u"rules"_s))
        throw UsageError(Tr::tr("Give --method or --rules, not both."));
    try {
        return &requireMethod(call.value(u"method"_s));
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

QJsonObject trainingAsJson(const Training& training, const Holdout& holdout)
{
    QJsonArray tried;
    for (const Attempt& attempt : training.attempts) {
        tried.append(QJsonObject{{u"id"_s, attempt.candidate.method->id},
                                 {u"macro_f1"_s, attempt.macroF1},
                                 {u"accuracy"_s, attempt.accuracy},
                                 {u"documents"_s, attempt.documents}});
    }
    QJsonArray thresholds;
    for (const double threshold : shownThresholds) {
        const auto [share, accuracy] = coverageAt(threshold, training.predictions, holdout.truth);
        thresholds.append(QJsonObject{{u"confidence"_s, threshold}, {u"share"_s, share}, {u"accuracy"_s, accuracy}});
    }
    const ScoreReport& report = training.report;
    return {
        {u"method"_s, training.model.method->id},
        {u"right"_s, training.scores.right},
        {u"macro_f1"_s, training.scores.macroF1()},
        {u"accuracy"_s, training.scores.accuracy()},
        {u"macro_f1_interval"_s, QJsonArray{report.macroF1.low, report.macroF1.high}},
        {u"accuracy_interval"_s, QJsonArray{report.accuracy.low, report.accuracy.high}},
        {u"majority"_s, QJsonObject{{u"macro_f1"_s, report.majorityMacroF1}, {u"accuracy"_s, report.majorityAccuracy}}},
        {u"thresholds"_s, thresholds},
        {u"tried"_s, tried},
        {u"verdict"_s, training.verdict},
        {u"fitting_documents"_s, holdout.fitting.size()},
        {u"scored_documents"_s, holdout.scoring.size()}};
}

void printTraining(const Training& training, const Holdout& holdout)
{
    constexpr int mostRows = 20;
    if (training.attempts.size() > 1) {
        QList<QStringList> rows;
        for (const Attempt& attempt : training.attempts) {
            rows.append({attempt.candidate.method->id, shownScore(attempt.macroF1), shownScore(attempt.accuracy),
                         QLocale().toString(attempt.documents), roleName(attempt.candidate.role)});
        }
        printTable(
            {Tr::tr("Tried"), u'>' + Tr::tr("Macro F1"), u'>' + Tr::tr("Accuracy"), u'>' + Tr::tr("Validated on"), {}},
            rows.mid(0, mostRows));
        print(Tr::tr("\nThe winner is %1. %2\n").arg(training.model.method->id, training.verdict));
    }
    print(Tr::tr("Right on %L1 of %L2 held-out documents.").arg(training.scores.right).arg(training.scores.documents));
    print(describeScores(training.scores, training.report).join(u'\n') + u'\n');
    printClassScores(training.scores, holdout.classes);
    print();
    for (const double threshold : shownThresholds) {
        print(Tr::tr("From a confidence of %L1 it %2.")
                  .arg(threshold, 0, 'f', 2)
                  .arg(coverageAt(threshold, training.predictions, holdout.truth).describe()));
    }
}

void addCurve(const LearningCurve& curve, const Invocation& call, QJsonObject& json)
{
    QJsonArray points;
    QList<QStringList> rows;
    for (const auto& [documents, macroF1, accuracy] : curve.points) {
        points.append(QJsonObject{{u"documents"_s, documents}, {u"macro_f1"_s, macroF1}, {u"accuracy"_s, accuracy}});
        rows.append({QLocale().toString(documents), shownScore(macroF1), shownScore(accuracy)});
    }
    json.insert(u"curve"_s, points);
    if (call.wantsJson())
        return;
    print();
    printTable({u'>' + Tr::tr("Fitted on"), u'>' + Tr::tr("Macro F1"), u'>' + Tr::tr("Accuracy")}, rows);
    print(curve.verdict);
}

void runTrain(Invocation& call)
{
    const TrainingWishes wishes = chosenWishes(call);
    const Settings settings = call.settings();
    const Method* named = requestedMethod(call);
    const QString output = call.outputPath();
    const std::optional<RuleSet> rules = loadOwnRules(call);
    const ResultsTable knowledge = loadTable(call);

    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.03));
    const Holdout holdout = loadHoldout(call, dataset, call.work().step(0.03, 0.05));
    const Corpus corpus(holdout.fitting, call.work().step(0.05, 0.1));
    std::optional<Recommendation> advice;
    if (named == nullptr) {
        advice = recommendFor(rules, dataset, corpus, call, call.work().step(0.1, 0.15));
        if (!call.wantsJson()) {
            printRecommendation(*advice, dataset.size());
            print();
        }
    }
    const Method& pick = *tuneMethods(corpus, {advice ? advice->method : named}, settings, call.work().quiet()).front();
    const TrainingPlan plan =
        planTraining(pick, advice ? Chooser::Rules : Chooser::User, knowledge, dataset, settings, wishes);
    announce(plan.seconds, Tr::tr("Ctrl+C keeps the best model so far."));

    const Training training = [&] {
        const Interrupt interrupt;
        return train(plan, dataset, holdout, corpus, settings, call.work().step(0.15, 1.0).stoppedBy(interrupt.token()),
                     call.seconds());
    }();
    warn(training.warnings);
    writeFile(output, encodeModel(training.model));

    QJsonObject json = trainingAsJson(training, holdout);
    if (!call.wantsJson())
        printTraining(training, holdout);
    if (call.isSet(u"curve"_s))
        addCurve(learningCurve(holdout, training, wishes.objective, settings, call.work()), call, json);
    if (!call.wantsJson())
        return print(Tr::tr("\nSaved %1, fitted on %L2 documents, as %3.")
                         .arg(training.model.method->id)
                         .arg(training.documents)
                         .arg(output));
    if (advice) {
        const QJsonObject ofRules = toJson(*advice);
        for (const QString& key : ofRules.keys())
            json.insert(key == "method"_L1 ? u"pick"_s : key, ofRules[key]);
    }
    json.insert(u"estimated_seconds"_s, plan.seconds);
    json.insert(u"seconds"_s, call.seconds());
    printJson(json);
}

} // namespace

Command trainCommand()
{
    const QList<QCommandLineOption> own{
        outputOption(Tr::tr("The model to write."), u"MODEL"_s),
        {u"method"_s, Tr::tr("Train only this method, whatever the rules pick."), u"ID"_s},
        {u"optimise"_s, Tr::tr("What the choice of a model is to maximise."), u"macro-f1|accuracy"_s},
        {u"table"_s, Tr::tr("The results table that the short list is learned from."), u"TABLE"_s},
        {u"curve"_s, Tr::tr("Also show whether more labels would help.")},
    };
    return {u"train"_s, Tr::tr("Choose a model, score it, fit it on all of DATA, and save it."), u"DATA"_s,
            own + recommendingOptions() + fittingOptions() + holdoutOptions(), runTrain};
}

} // namespace rulewright::cli
