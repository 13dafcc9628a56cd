#include "app/cli/inputs.h"
#include "app/cli/recommend.h"
#include "core/advise/training.h"
#include "core/base/files.h"
#include "core/learn/model_file.h"

namespace rulewright::cli {
namespace {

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

void runTrain(Invocation& call)
{
    std::ignore = call.choice(u"effort"_s, {u"quick"_s});
    const Settings settings = call.settings();
    const Method* method = requestedMethod(call);
    const QString output = call.outputPath();
    const RuleSet rules = loadTrainableRules(call);
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.05));
    const Holdout holdout = loadHoldout(call, dataset, call.work().step(0.05, 0.1));
    const Corpus corpus(holdout.fitting, call.work().step(0.1, 0.2));

    QJsonObject json;
    if (method == nullptr) {
        const Recommendation advice = recommend(rules, corpus, call.work().step(0.2, 0.4));
        warn(advice.warnings);
        method = advice.method;
        json = toJson(advice);
        if (!call.wantsJson()) {
            printRecommendation(advice, dataset.size());
            print();
        }
    }
    const Training training = train(*method, dataset, holdout, corpus, settings, call.work().step(0.4, 1.0));
    warn(training.warnings);
    writeFile(output, encodeModel(training.model));

    if (call.wantsJson()) {
        json.insert(u"method"_s, method->id);
        json.insert(u"macro_f1"_s, training.scores.macroF1());
        json.insert(u"accuracy"_s, training.scores.accuracy());
        json.insert(u"fitting_documents"_s, holdout.fitting.size());
        json.insert(u"scored_documents"_s, holdout.scoring.size());
        json.insert(u"seconds"_s, call.seconds());
        return printJson(json);
    }
    print(Tr::tr("On documents that were held out:"));
    printScores(training.scores, holdout.classes);
    print(Tr::tr("\nSaved %1, fitted on all %L2 documents, as %3.").arg(method->id).arg(dataset.size()).arg(output));
}

} // namespace

Command trainCommand()
{
    return {u"train"_s, Tr::tr("Score the rules' pick, fit it on all of DATA, and save the model."), u"DATA"_s,
            holdoutOptions() << outputOption(Tr::tr("The model to write."), u"MODEL"_s) << rulesOption()
                             << QCommandLineOption(u"method"_s, Tr::tr("Train this method instead."), u"ID"_s)
                             << QCommandLineOption(u"effort"_s, Tr::tr("“quick” trains one method."), u"quick"_s)
                             << memoryBudgetOption(),
            runTrain};
}

} // namespace rulewright::cli
