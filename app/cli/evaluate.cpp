#include "app/cli/inputs.h"
#include "core/report/training_json.h"
#include "core/train/costs.h"
#include "core/train/evaluation.h"

#include <QLocale>

namespace rulewright::cli {
namespace {

void evaluate(Invocation& call)
{
    const Recipes methods = chosenRecipes(call);
    const Settings settings = call.settings();
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.03));
    const Holdout holdout = loadHoldout(call, dataset, call.work().step(0.03, 0.05));
    announce(CostModel(holdout.fitting, settings).secondsToScore(methods));
    std::vector<RecipeResult> results = scorePool(holdout, methods, settings, call.work().step(0.05, 1.0));

    warn(warningsOn(results));
    if (call.wantsJson())
        return printJson({{u"seconds"_s, call.seconds()}, {u"methods"_s, toJson(results)}});

    std::ranges::stable_sort(results, std::greater(), &RecipeResult::merit);
    QList<QStringList> rows;
    for (const RecipeResult& result : results) {
        rows.append(
            {result.recipe.id, shownScore(result.macroF1), shownScore(result.accuracy), shownScore(result.seconds),
             result.setting.isEmpty() ? result.recipe.name : Tr::tr("%1, %2").arg(result.recipe.name, result.setting)});
    }
    printTable({Tr::tr("Id"), u'>' + Tr::tr("Macro F1"), u'>' + Tr::tr("Accuracy"), u'>' + Tr::tr("Seconds"),
                Tr::tr("Method")},
               rows);
    print(Tr::tr("\nFitted on %L1 documents and scored on %L2, in %L3 s.")
              .arg(holdout.fitting.size())
              .arg(holdout.scoring.size())
              .arg(call.seconds(), 0, 'f', 2));
}

} // namespace

Command evaluateCommand()
{
    return {u"evaluate"_s, Tr::tr("Score every method of a pool on one dataset."), u"DATA"_s,
            holdoutOptions() << poolOptions(), evaluate};
}

} // namespace rulewright::cli
