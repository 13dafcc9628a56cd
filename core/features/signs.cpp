#include "core/dataset/duplicates.h"
#include "core/features/language.h"
#include "core/features/meta_features.h"
#include "core/text/tokens.h"

#include <algorithm>
#include <cmath>

namespace rulewright {
namespace {

/// A name or two can make a handful of texts look foreign.
const Texts& toTellLanguageBy(const Dataset& dataset)
{
    constexpr int enough = 100;
    const Texts& unlabelled = dataset.unlabelled->texts;
    return dataset.size() < std::min(enough, unlabelled.size()) ? unlabelled : dataset.texts;
}

double classEntropy(const Corpus& corpus)
{
    double entropy = 0.0;
    for (const int size : corpus.classSizes) {
        const double share = static_cast<double>(size) / corpus.dataset.size();
        entropy -= share * std::log(share);
    }
    return entropy / std::log(corpus.classSizes.size());
}

/// A word in d documents is missing from a random half of them with a chance of 2⁻ᵈ.
double vocabularyGrowth(const Corpus& corpus)
{
    double inHalf = 0.0;
    for (const int documents : corpus.counts.columnSizes())
        inHalf += 1 - std::exp2(-documents);
    return std::log2(corpus.counts.columnCount() / inHalf);
}

double symbolShare(const Texts& texts)
{
    const Texts sample = sampleOfTexts(texts, 100'000, Random(0));
    double symbols = 0.0;
    double tokens = 0.0;
    for (int text = 0; text < sample.size(); ++text) {
        forEachToken(sample[text], [&](std::string_view, TokenKind kind) {
            symbols += kind == TokenKind::Symbol ? 1 : 0;
            ++tokens;
        });
    }
    return symbols / tokens;
}

std::vector<double> measureSigns(const Corpus& corpus, const Work& work)
{
    const Texts& texts = corpus.dataset.texts;
    return {classEntropy(corpus), vocabularyGrowth(corpus),
            1 - static_cast<double>(DuplicateGroups(texts, work).size()) / texts.size(),
            englishShare(toTellLanguageBy(corpus.dataset)), symbolShare(texts)};
}

} // namespace

FeatureGroup signFeatures()
{
    return {{
                {u"classEntropy"_s, Tr::tr("evenness of the classes"),
                 Tr::tr("The entropy of the labels over its maximum: 1 if all classes are equally large.")},
                {u"vocabGrowth"_s, Tr::tr("growth of the vocabulary"),
                 Tr::tr("Heaps' exponent: 1 if twice the documents bring twice the words, and 0 if they bring none.")},
                {u"duplicateShare"_s, Tr::tr("share of documents that repeat another")},
                {u"englishShare"_s, Tr::tr("share of English words"), Tr::tr("Text with over 0.5 counts as English.")},
                {u"symbolShare"_s, Tr::tr("share of punctuation and emoji among tokens")},
            },
            measureSigns,
            FeatureSet::Extended};
}

} // namespace rulewright
