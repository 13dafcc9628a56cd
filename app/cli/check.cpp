#include "app/cli/inputs.h"
#include "core/dataset/label_sources.h"
#include "core/learn/scoring.h"
#include "core/report/training_json.h"

namespace rulewright::cli {
namespace {

void check(Invocation& call)
{
    const Model model = loadModel(call, call.work().step(0.0, 0.1));
    const Dataset dataset =
        loadDataset(call, 1, call.work().step(0.1, 0.4), model.columns.text, model.classes, model.isMultiLabel());
    warn(warningsOnScoring(dataset));
    const Scores scores = model.scoreOn(dataset, call.work().step(0.4, 1.0));
    if (!call.wantsJson())
        return printScores(scores);
    printJson(toJson(scores));
}

} // namespace

Command checkCommand()
{
    return {u"check"_s, Tr::tr("Score a saved model on labelled documents that it has not seen."), u"MODEL DATA"_s,
            dataOptions() << modelEncoderOption(), check};
}

} // namespace rulewright::cli
