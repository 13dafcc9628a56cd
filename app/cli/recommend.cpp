#include "app/cli/recommend.h"

#include "app/cli/inputs.h"

#include <QJsonArray>

namespace rulewright::cli {
namespace {

void runRecommend(Invocation& call)
{
    const std::optional<RuleSet> rules = loadOwnRules(call);
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.2));
    const Holdout holdout = loadHoldout(call, dataset, call.work().step(0.2, 0.3));
    const Corpus corpus(holdout.fitting, call.work().step(0.3, 0.5));
    const Recommendation advice = recommendFor(rules, dataset, corpus, call, call.work().step(0.5, 1.0));
    if (call.wantsJson())
        return printJson(toJson(advice));
    printRecommendation(advice, dataset.size());
}

} // namespace

QList<QCommandLineOption> recommendingOptions()
{
    return {
        {u"rules"_s, Tr::tr("The rules that pick the method, or “thesis”. The default is the shipped ones."),
         u"FILE"_s},
        {u"effort"_s, Tr::tr("“quick” trains the pick, “normal” also a short list, and “thorough” every method."),
         effortIds().join(u'|')},
        {u"time-budget"_s, Tr::tr("Plan to end within this time, and keep the best model when it is up."),
         u"SECONDS"_s},
        encoderOption(),
    };
}

TrainingWishes chosenWishes(const Invocation& call)
{
    return {call.chosen(u"effort"_s, effortIds(), Effort::Normal),
            call.chosen<Objective>(u"optimise"_s, {u"macro-f1"_s, u"accuracy"_s}),
            call.number(u"time-budget"_s, 0.01, 1e6)};
}

std::optional<RuleSet> loadOwnRules(const Invocation& call)
{
    if (!call.isSet(u"rules"_s))
        return std::nullopt;
    const QString path = call.value(u"rules"_s);
    return readRules(path == "thesis"_L1 ? thesisRulesPath() : path, trainableNames());
}

Recommendation recommendFor(const std::optional<RuleSet>& rules, const Dataset& dataset, const Corpus& fitting,
                            const Invocation& call, const Work& work)
{
    QString remark;
    const auto shipped = [&] {
        return readRules(shippedRulesPath(suitsEncoder(dataset, call.settings(), chosenWishes(call), remark)));
    };
    Recommendation advice = recommend(rules ? *rules : shipped(), fitting, work);
    if (!remark.isEmpty())
        note(remark);
    warn(advice.warnings);
    return advice;
}

QJsonObject toJson(const Recommendation& advice)
{
    return {{u"method"_s, advice.method->id},
            {u"rule"_s, advice.rule()},
            {u"reasons"_s, QJsonArray::fromStringList(advice.reasons())},
            {u"fitting_documents"_s, advice.documents},
            {u"warnings"_s, QJsonArray::fromStringList(advice.warnings)}};
}

void printRecommendation(const Recommendation& advice, int allDocuments)
{
    print(Tr::tr("The rules pick: %1 (%2)").arg(advice.method->name, advice.method->id));
    print(Tr::tr("They were matched on the fitting part, %L1 of %L2 documents.\n")
              .arg(advice.documents)
              .arg(allDocuments));
    print(advice.reasons().join(u'\n'));
}

Command recommendCommand()
{
    return {u"recommend"_s, Tr::tr("Show which method the rules pick, and why."), u"DATA"_s,
            recommendingOptions() + holdoutOptions(), runRecommend};
}

} // namespace rulewright::cli
