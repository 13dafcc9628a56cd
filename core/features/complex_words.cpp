#include "core/features/meta_features.h"
#include "core/text/syllables.h"

namespace rulewright {
namespace {

std::vector<double> measureComplexWords(const Corpus& corpus, const Work& work)
{
    constexpr int complexFrom = 3;
    const std::vector<double> uses = corpus.counts.columnSums();
    double complex = 0.0;
    double all = 0.0;
    for (int word = 0; word < corpus.counts.columnCount(); ++word) {
        work.checkpoint();
        complex += syllableCount(corpus.tfidf->vocabulary()[word]) >= complexFrom ? uses[word] : 0.0;
        all += uses[word];
    }
    return {complex / all};
}

} // namespace

FeatureGroup complexWordFeatures()
{
    return {{{u"cmxWds"_s, Tr::tr("share of words with three or more syllables")}}, measureComplexWords};
}

} // namespace rulewright
