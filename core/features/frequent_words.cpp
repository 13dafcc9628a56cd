#include "core/base/numbers.h"
#include "core/features/meta_features.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

std::vector<double> measureFrequentWords(const Corpus& corpus, const Work& work)
{
    constexpr int mostWords = 50;
    WordCounts words = countWords(corpus.dataset.texts, work, lemmas);
    const std::vector<double> uses = words.counts.columnSums();
    const std::vector<int> holders = words.counts.columnSizes();
    const Tfidf tfidf(lemmas, std::move(words.vocabulary), words.counts);
    const std::vector<double> weights = tfidf.weigh(std::move(words.counts)).columnSums();

    std::vector<int> commonest(uses.size());
    std::iota(commonest.begin(), commonest.end(), 0);
    const int count = std::min(mostWords, tfidf.width());
    std::ranges::partial_sort(commonest, commonest.begin() + count, {},
                              [&](int word) { return std::pair(-uses[word], tfidf.vocabulary()[word]); });
    const double tokens = std::accumulate(uses.begin(), uses.end(), 0.0);
    double entropy = 0.0;
    double weight = 0.0;
    for (const int word : std::span(commonest).first(count)) {
        entropy -= uses[word] / tokens * std::log2(uses[word] / tokens);
        weight += weights[word] / holders[word];
    }
    return count > 0 ? std::vector{entropy / count, weight / count} : std::vector{unknown, unknown};
}

} // namespace

FeatureGroup frequentWordFeatures()
{
    return {{
                {u"avgEntropy"_s, Tr::tr("mean entropy of the commonest words"),
                 Tr::tr("−p log₂ p, over the 50 commonest lemmas.")},
                {u"avgTfidf"_s, Tr::tr("mean tf-idf of the commonest words"),
                 Tr::tr("Over the 50 commonest lemmas, in the documents that have them.")},
            },
            measureFrequentWords,
            FeatureSet::Ehhr};
}

} // namespace rulewright
