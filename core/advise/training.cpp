#include "core/advise/training.h"

#include "core/learn/evaluation.h"

namespace rulewright {

Training train(const Method& method, const Dataset& dataset, const Holdout& holdout, const Corpus& corpus,
               const Settings& settings, const Work& work)
{
    const Work scoring = work.step(0.0, holdout.separateTest ? 1.0 : 0.45);
    Training training{Model::fit(method, holdout.fitting, corpus, settings, scoring.step(0.0, 0.8, Tr::tr("Fitting")))};
    training.predictions = training.model.predict(holdout.scoring.texts, scoring.step(0.8, 1.0, Tr::tr("Scoring")));
    training.scores = scorePredictions(holdout.truth, training.predictions, static_cast<int>(holdout.classes.size()));
    bool converged = training.model.converged;
    if (!holdout.separateTest) {
        const Corpus whole(dataset, work.step(0.45, 0.55));
        training.model =
            Model::fit(method, dataset, whole, settings, work.step(0.55, 1.0, Tr::tr("Fitting on all documents")));
        converged = converged && training.model.converged;
    }
    if (!converged)
        training.warnings.append(notConvergedWarning(method));
    return training;
}

} // namespace rulewright
