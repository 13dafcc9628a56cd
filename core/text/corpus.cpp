#include "core/text/corpus.h"

#include "core/base/plain_form.h"

namespace rulewright {

Corpus::Corpus(Dataset documents, const Work& work)
    : dataset(std::move(documents))
    , classSizes(dataset.classSizes())
{
    dataset.texts = plainForms(std::move(dataset.texts), work);
    WordCounts words = countWords(dataset.texts, work.step(0.0, 1.0, Tr::tr("Counting words")));
    words.ensureColumn();
    tfidf = std::make_shared<const Tfidf>(thesisWords, std::move(words.vocabulary), words.counts);
    counts = std::move(words.counts);
    weights = tfidf->weigh(counts);
}

QString noUsableWordsMessage()
{
    return Tr::tr("the texts have no usable words. A word needs 3 to 30 letters, and stop words such as “the” don't "
                  "count. Check which column holds the text. For codes such as part numbers, use a method on "
                  "characters, as the default training does.");
}

} // namespace rulewright
