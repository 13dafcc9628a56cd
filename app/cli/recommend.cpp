#include "app/cli/recommend.h"

#include "app/cli/inputs.h"
#include "core/advise/overview.h"
#include "core/report/training_json.h"
#include "core/train/requests.h"

namespace rulewright::cli {
namespace {

void runRecommend(Invocation& call)
{
    const TrainingOptions options = chosenOptions(call);
    QStringList notes;
    const auto prepared = prepareData(call, loadDataset(call, 0, call.work().step(0.0, 0.15)), options, notes,
                                      call.work().step(0.15, 0.5));
    const TrainingPlan plan = planTraining(*prepared, options, call.work().step(0.5, 1.0));
    warn(plan.advice->warnings);
    if (call.wantsJson())
        return printJson(toJson(*plan.advice));
    printRecommendation(*plan.advice, prepared->dataset->size());
}

} // namespace

QList<QCommandLineOption> recommendingOptions()
{
    return {
        {u"rules"_s, Tr::tr("The rules that pick the method, or “thesis”. The default is the shipped ones."),
         u"FILE"_s},
        {u"effort"_s,
         Tr::tr("“quick” has shipped rules that spare more time. “thorough” races every method against the pick."),
         effortIds().join(u'|')},
        {u"time-budget"_s, Tr::tr("Plan to end within this time, and keep the best model when it is up."),
         u"SECONDS"_s},
        {u"table"_s, Tr::tr("The results table that the reasons quote."), u"TABLE"_s},
        encoderOption(),
    };
}

TrainingOptions chosenOptions(const Invocation& call)
{
    return {.settings = call.settings(),
            .effort = call.chosen(u"effort"_s, effortIds(), Effort::Normal),
            .objective = call.chosen<Objective>(u"optimise"_s, objectiveIds()),
            .timeBudget = call.number(u"time-budget"_s, 0.01, 1e6),
            .heldOutRows = chosenRows(call),
            .rules = call.isSet(u"rules"_s) ? std::optional(rulesNamed(call.value(u"rules"_s))) : std::nullopt,
            .evidence = call.isSet(u"table"_s) ? std::make_shared<const ResultsTable>(loadTable(call)) : nullptr};
}

std::shared_ptr<const Preparation> prepareData(const Invocation& call, Dataset loaded, const TrainingOptions& options,
                                               QStringList& notes, const Work& work)
{
    const auto dataset = std::make_shared<const Dataset>(std::move(loaded));
    notes = notesOn(*dataset, work.step(0.0, 0.2)).sentences();
    warn(notes);
    auto prepared = prepare(dataset, options, work.step(0.2, 1.0), loadTest(call, *dataset, work.quiet()));
    warn(prepared->holdout.warnings);
    notes += prepared->holdout.warnings;
    return prepared;
}

void printRecommendation(const Recommendation& advice, int allDocuments)
{
    print(Tr::tr("The rules pick: %1 (%2)").arg(advice.recipe.name, advice.recipe.id));
    if (advice.recipe.definition() != advice.recipe.id)
        print(Tr::tr("That is: %1").arg(advice.recipe.definition()));
    if (advice.documents < allDocuments)
        print(Tr::tr("They were matched on the fitting part, %L1 of %L2 documents.")
                  .arg(advice.documents)
                  .arg(allDocuments));
    print(u'\n' + advice.reasons().join(u'\n'));
}

Command recommendCommand()
{
    return {u"recommend"_s, Tr::tr("Show which method the rules pick, and why."), u"DATA"_s,
            recommendingOptions() + holdoutOptions(), runRecommend};
}

} // namespace rulewright::cli
