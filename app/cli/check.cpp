#include "app/cli/inputs.h"
#include "core/dataset/label_sources.h"
#include "core/learn/scoring.h"

namespace rulewright::cli {
namespace {

void check(Invocation& call)
{
    const Model model = loadModel(call, call.work().step(0.0, 0.1));
    Dataset dataset = loadDataset(call, 1, call.work().step(0.1, 0.4), model.columns.text, model.classes);
    warn(dataset.origin->warnings);
    if (const int guesses = dataset.modelLabelCount(); guesses > 0) {
        dataset = dataset.labelledByPeople();
        warn({modelLabelsNote(guesses)});
    }
    const SharedLabels labels = shareLabels(model.classes, dataset);
    const Scores scores = scorePredictions(labels.truth, model.predict(dataset.texts, call.work().step(0.4, 1.0)),
                                           static_cast<int>(labels.classes.size()));
    if (call.wantsJson())
        return printJson({{u"documents"_s, scores.documents},
                          {u"accuracy"_s, scores.accuracy()},
                          {u"macro_f1"_s, scores.macroF1()}});
    printScores(scores, labels.classes);
}

} // namespace

Command checkCommand()
{
    return {u"check"_s, Tr::tr("Score a saved model on labelled documents that it has not seen."), u"MODEL DATA"_s,
            dataOptions() << modelEncoderOption(), check};
}

} // namespace rulewright::cli
