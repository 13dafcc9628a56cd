#include "app/cli/inputs.h"
#include "core/dataset/label_sources.h"
#include "core/learn/scoring.h"
#include "core/report/training_json.h"

namespace rulewright::cli {
namespace {

void check(Invocation& call)
{
    const Model model = loadModel(call, call.work().step(0.0, 0.1));
    Dataset dataset =
        loadDataset(call, 1, call.work().step(0.1, 0.4), model.columns.text, model.classes, model.isMultiLabel());
    warn(dataset.warnings());
    if (const int guesses = dataset.modelLabelCount(); guesses > 0) {
        dataset = dataset.labelledByPeople();
        warn({modelLabelsNote(guesses)});
    }
    const Scores scores =
        model.answers(dataset.documents(model.otherColumns()), Wanted::Guesses, call.work().step(0.4, 1.0))
            .scoreAgainst(dataset);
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
