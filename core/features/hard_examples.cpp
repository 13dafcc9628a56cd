#include "core/base/numbers.h"
#include "core/features/meta_features.h"
#include "core/features/trial.h"
#include "core/learn/network/network.h"

namespace rulewright {
namespace {

std::vector<double> measureHardExamples(const Corpus& corpus, const Work& work)
{
    const Trial trial(corpus, work);
    if (!trial.isPossible())
        return {unknown};
    // This many batches learn the sample by heart. A network that stops early makes the figure jump.
    constexpr int batches = 120;
    const int batchesPerEpoch = trial.size() / 300 + 1;
    const NetworkSettings network{
        .hidden = {100}, .l2 = 0.0001F, .rate = 0.003F, .stopsEarly = false, .iterations = batches / batchesPerEpoch};
    // Each class counts the same, as it does in the macro F1 that this is to predict.
    return {100 * (1 - trial.score(lemmas, *networkLearner(network), work).meanRecall())};
}

} // namespace

FeatureGroup hardExampleFeatures()
{
    return {{{u"hardExamples"_s, Tr::tr("percentage of hard documents"),
              Tr::tr("Those that a small neural network gets wrong, among unseen ones in a sample of 2,000. Each class "
                     "counts the same.")}},
            measureHardExamples,
            FeatureSet::Ehhr};
}

} // namespace rulewright
