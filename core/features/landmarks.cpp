#include "core/base/numbers.h"
#include "core/features/meta_features.h"
#include "core/features/trial.h"

namespace rulewright {
namespace {

std::vector<double> measureLandmarks(const Corpus& corpus, const Work& work)
{
    const Trial trial(corpus, work);
    if (!trial.isPossible())
        return {unknown, unknown, unknown};
    const double words = trial.scoreAtOnce(thesisWords, {u"words-svm"_s}, work).front().macroF1();
    const std::vector<Scores> pairs = trial.scoreAtOnce(wordsAndPairs, {u"pairs-svm"_s, u"pairs-sparse"_s}, work);
    return {words, pairs[0].macroF1() - words, pairs[1].macroF1() - pairs[0].macroF1()};
}

} // namespace

FeatureGroup landmarkFeatures()
{
    const QString how = Tr::tr("In macro F1, from a quick trial on at most 2,000 documents.");
    return {{
                {u"trialScore"_s, Tr::tr("score of an SVM on words"), how},
                {u"pairGain"_s, Tr::tr("gain from word pairs and stop words"), how},
                {u"sparseGain"_s, Tr::tr("gain from trusting few words"), how},
            },
            measureLandmarks,
            FeatureSet::Extended};
}

} // namespace rulewright
