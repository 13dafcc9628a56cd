#include "core/learn/representation.h"

#include "core/encode/catalogue.h"
#include "core/encode/sentence_vectors.h"

namespace rulewright {
namespace {

Representation weightsOf(const char* id, const Terms& terms)
{
    const auto fit = [&terms](const Corpus& corpus, const Settings&, const Work& work) {
        if (&terms == &thesisWords)
            return Vectorised{corpus.tfidf, corpus.weights};
        return Tfidf::fit(terms, corpus.dataset.texts, work.step(0.0, 1.0, Tr::tr("Counting words")));
    };
    return {id, fit, [&terms](const Record& saved) { return std::make_shared<const Tfidf>(terms, saved); }};
}

Representation vectorsOf(const char* id, const QString& ownEncoder, SentenceVectors::Length length)
{
    const auto fit = [=](const Corpus& corpus, const Settings& settings, const Work& work) {
        if (settings.encoder == noEncoder)
            throw Error(Tr::tr("This method needs a sentence encoder, and encoders are switched off."));
        return SentenceVectors::fit(settings.encoder.isEmpty() ? ownEncoder : settings.encoder, length,
                                    corpus.dataset.texts, work);
    };
    const auto load = [=](const Record& saved) { return std::make_shared<const SentenceVectors>(saved, length); };
    return {id, fit, load, ownEncoder};
}

} // namespace

bool Representation::isAvailable(const Settings& settings) const
{
    return ownEncoder.isEmpty()
        || (settings.encoder.isEmpty() ? isInstalled(ownEncoder) : settings.encoder != noEncoder);
}

const Representation& thesisTfidf()
{
    static const Representation representation = weightsOf("tfidf", thesisWords);
    return representation;
}

const Representation& lemmaTfidf()
{
    static const Representation representation = weightsOf("lemmas", lemmas);
    return representation;
}

const Representation& pairTfidf()
{
    static const Representation representation = weightsOf("pairs", wordsAndPairs);
    return representation;
}

const Representation& characterTfidf()
{
    static const Representation representation = weightsOf("characters", characterRuns);
    return representation;
}

const Representation& sentenceVectors()
{
    static const Representation representation = vectorsOf("sentences", fastEncoder, SentenceVectors::Length::Unit);
    return representation;
}

const Representation& bertVectors()
{
    static const Representation representation = vectorsOf("bert", paperEncoder, SentenceVectors::Length::Kept);
    return representation;
}

} // namespace rulewright
