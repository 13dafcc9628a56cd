#include "core/base/numbers.h"
#include "core/encode/catalogue.h"
#include "core/features/meta_features.h"
#include "core/features/trial.h"

namespace rulewright {
namespace {

std::vector<double> measureEncoderTrial(const Corpus& corpus, const Work& work)
{
    constexpr int mostDocuments = 400;
    const Trial trial(corpus, work, mostDocuments);
    if (!isInstalled(fastEncoder) || !trial.isPossible())
        return {unknown, unknown};
    const auto scoreOf = [&](const QString& method) { return trial.score(method, work).macroF1(); };
    const double ofTopic = scoreOf(u"fast-layers:layers1:tokens64"_s);
    const double ofStyle = scoreOf(u"fast-layers:depth4:tokens64"_s);
    return {std::max(ofTopic, ofStyle) - scoreOf(u"chars-svm"_s), ofStyle - ofTopic};
}

} // namespace

FeatureGroup encoderTrialFeatures()
{
    return {
        {
            {u"encoderGain"_s, Tr::tr("gain from an encoder"),
             Tr::tr("Macro F1 with the fast encoder less that on character runs, cross-validated on 400 documents.")},
            {u"styleGain"_s, Tr::tr("gain from an encoder's early layers"),
             Tr::tr("In that trial, the early layers' macro F1 less the last layer's.")},
        },
        measureEncoderTrial,
        FeatureSet::Encoder};
}

} // namespace rulewright
