#include "core/text/corpus.h"

#include "core/text/words.h"

namespace rulewright {

Corpus::Corpus(Dataset documents, const Work& work)
    : dataset(std::move(documents))
    , classSizes(dataset.classSizes())
{
    WordCounts words = countWords(dataset.texts, work.step(0.0, 1.0, Tr::tr("Counting words")));
    if (words.vocabulary.size() == 0)
        throw dataset.error(noUsableWordsMessage());
    tfidf = std::make_shared<const Tfidf>(thesisWords, std::move(words.vocabulary), words.counts);
    counts = std::move(words.counts);
    weights = tfidf->weigh(counts);
}

bool hasUsableWords(const Texts& texts)
{
    for (int text = 0; text < texts.size(); ++text) {
        if (hasUsableWord(texts[text]))
            return true;
    }
    return false;
}

QString noUsableWordsMessage()
{
    return Tr::tr("the texts have no usable words. A word needs 3 to 30 letters, and stop words such as “the” don't "
                  "count. Check which column holds the text.");
}

} // namespace rulewright
