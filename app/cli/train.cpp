#include "app/cli/inputs.h"
#include "app/cli/interrupt.h"
#include "app/cli/recommend.h"
#include "core/advise/insight.h"
#include "core/base/output.h"
#include "core/model/model_file.h"
#include "core/report/training_json.h"
#include "core/train/evaluation.h"
#include "core/train/first_model.h"
#include "core/train/requests.h"

#include <QJsonArray>
#include <QLocale>

namespace rulewright::cli {
namespace {

std::optional<Recipe> requestedRecipe(const Invocation& call)
{
    if (!call.isSet(u"method"_s))
        return std::nullopt;
    if (call.isSet(u"rules"_s))
        throw UsageError(Tr::tr("Give --method or --rules, not both."));
    const Recipes own = ownRecipes(call);
    try {
        return recipeNamed(call.value(u"method"_s), own);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

void printRace(const Training& training)
{
    constexpr int mostRows = 20;
    const Objective objective = training.plan.options.objective;
    QList<QStringList> rows;
    for (const Attempt& attempt : training.attempts) {
        if (rows.size() < mostRows || attempt.role == Role::Pick)
            rows.append({attempt.id, shownScore(attempt.macroF1), shownScore(attempt.accuracy),
                         QLocale().toString(attempt.documents), roleName(attempt.role)});
    }
    printTable(
        {Tr::tr("Tried"), u'>' + Tr::tr("Macro F1"), u'>' + Tr::tr("Accuracy"), u'>' + Tr::tr("Validated on"), {}},
        rows);
    print(Tr::tr("\nThe winner is %1. %2\n").arg(training.model.recipe.id, verdictOn(training.attempts, objective)));
    if (gapOfPick(training.attempts, objective) > 0.0) {
        print(Tr::tr("To let your rules learn from this dataset, add it to your table and evolve again:"));
        print(u"  rulewright-cli study DATA --pool extended --no-halves -o TABLE\n"
              "  rulewright-cli evolve --table TABLE -o RULES\n"_s);
    }
}

void printTraining(const Training& training)
{
    const Holdout& holdout = training.holdout();
    if (training.plan.options.effort == Effort::Thorough && training.attempts.size() > 1)
        printRace(training);
    print(describeRight(training.scores, holdout.kind) + u'.');
    print((describeScores(training.scores, training.report) + training.describeTextRules()).join(u'\n') + u'\n');
    printClassScores(training.scores);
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

void saveFirstModel(const Invocation& call, const Dataset& dataset, const TrainingOptions& options,
                    const QString& output)
{
    const FirstModel first = trainWithoutLabels(dataset, options, call.work().step(0.03, 1.0));
    const auto& [model, advice] = first;
    writeFile(output, encodeModel(model));
    const QStringList warnings = dataset.warnings() + QStringList{noScoreWarning()};
    warn(warnings);
    if (!call.wantsJson()) {
        if (advice)
            printRecommendation(*advice, 0);
        return print(Tr::tr("\nSaved %1 as %2.").arg(model.recipe.id, output));
    }
    QJsonObject json = toJson(first, warnings);
    json.insert(u"seconds"_s, call.seconds());
    printJson(json);
}

void runTrain(Invocation& call)
{
    std::optional<Recipe> named = requestedRecipe(call);
    TrainingOptions options = chosenOptions(call);
    options.recipe = std::move(named);
    const QString output = call.outputPath();

    QStringList notes;
    Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.03));
    if (dataset.size() == 0)
        return saveFirstModel(call, dataset, options, output);
    const auto prepared = prepareData(call, std::move(dataset), options, notes, call.work().step(0.03, 0.1));
    const TrainingPlan plan = planTraining(*prepared, options, call.work().step(0.1, 0.15));
    if (plan.advice) {
        notes += plan.advice->warnings;
        warn(plan.advice->warnings
             + (plan.advice->standsIn() && call.wantsJson() ? plan.advice->passedOver() : QStringList()));
    }
    if (plan.advice && !call.wantsJson()) {
        printRecommendation(*plan.advice, prepared->dataset->size());
        print();
    }
    announce(plan.seconds, Tr::tr("Ctrl+C keeps the best model so far."));

    const Training training = [&] {
        const Interrupt interrupt;
        return train(prepared, plan, call.work().step(0.15, 1.0).stoppedBy(interrupt.token()), call.seconds());
    }();
    warn(training.warnings);
    writeFile(output, encodeModel(training.model));

    QJsonObject json = call.wantsJson() ? toJson(training, notes) : QJsonObject();
    if (!call.wantsJson())
        printTraining(training);
    if (call.isSet(u"curve"_s))
        addCurve(learningCurve(training, call.work()), call, json);
    if (!call.wantsJson())
        return print(Tr::tr("\nSaved %1, fitted on %L2 documents, as %3.")
                         .arg(training.model.recipe.id)
                         .arg(training.documents)
                         .arg(output));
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
        {u"classes"_s,
         Tr::tr("A class on each line, with an optional description after a colon. DATA then needs no labels."),
         u"FILE"_s},
        {u"text-rules"_s, Tr::tr("Rules that label a document by its words and columns, ahead of the model."),
         u"FILE"_s},
        {u"input"_s, Tr::tr("A column to read beside the text, and apart from it. It can be repeated."), u"COLUMN"_s},
        recipesOption(),
        {u"curve"_s, Tr::tr("Also show whether more labels would help.")},
    };
    return {u"train"_s, Tr::tr("Choose a model, score it, fit it on all of DATA, and save it."), u"DATA"_s,
            own + recommendingOptions() + fittingOptions() + holdoutOptions(), runTrain};
}

} // namespace rulewright::cli
