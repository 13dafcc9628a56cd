#include "core/text/corpus.h"

namespace rulewright {

Corpus::Corpus(const Dataset& dataset, const Work& work)
    : labels(dataset.labels)
    , classSizes(dataset.classSizes())
{
    WordCounts words = countWords(dataset.texts, work.step(0.0, 1.0, Tr::tr("Counting words")));
    if (words.vocabulary.size() == 0)
        throw dataset.error(noUsableWordsMessage());
    tfidf = Tfidf(words);
    counts = std::move(words.counts);
    weights = tfidf.weigh(counts);
}

QString noUsableWordsMessage()
{
    return Tr::tr("the texts have no usable words. A word needs 3 to 30 letters, and stop words such as “the” don't "
                  "count. Check which column holds the text.");
}

} // namespace rulewright
