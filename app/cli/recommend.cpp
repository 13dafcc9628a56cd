#include "app/cli/recommend.h"

#include "app/cli/inputs.h"

#include <QJsonArray>

namespace rulewright::cli {
namespace {

void runRecommend(Invocation& call)
{
    const RuleSet rules = loadTrainableRules(call);
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.2));
    const Holdout holdout = loadHoldout(call, dataset, call.work().step(0.2, 0.3));
    const Corpus corpus(holdout.fitting, call.work().step(0.3, 0.5));
    const Recommendation advice = recommend(rules, corpus, call.work().step(0.5, 1.0));
    warn(advice.warnings);
    if (call.wantsJson())
        return printJson(toJson(advice));
    printRecommendation(advice, dataset.size());
}

} // namespace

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
            holdoutOptions() << rulesOption(), runRecommend};
}

} // namespace rulewright::cli
