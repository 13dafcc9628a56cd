#include "core/learn/representation.h"

#include "core/base/plain_form.h"
#include "core/encode/catalogue.h"
#include "core/encode/sentence_vectors.h"
#include "core/learn/hints.h"

namespace rulewright {
namespace {

Representation weightsOf(const char* id, const Terms& terms, double cellsPerByte)
{
    const auto fit = [&terms](const Corpus& corpus, const Settings&, const Work& work) {
        if (&terms == &thesisWords)
            return Vectorised{corpus.tfidf, corpus.weights};
        return Tfidf::fit(terms, corpus.dataset.texts, work.step(0.0, 1.0, Tr::tr("Counting words")));
    };
    const auto foresee = [=](const Dataset& dataset, const Settings&) {
        // A long text repeats its words, and a row stores each once.
        constexpr double halfRepeatedAt = 2500;
        double cells = 0.0;
        for (int text = 0; text < dataset.size(); ++text) {
            const auto bytes = static_cast<double>(dataset.texts[text].size());
            cells += cellsPerByte * bytes / std::sqrt(1 + 3 * bytes / halfRepeatedAt);
        }
        const double words = 2 * std::pow(cells, 0.72); // Heaps' law.
        return Workload{1.0 * dataset.size(), words, cells, static_cast<int>(dataset.labelNames().size())};
    };
    const auto load = [&terms](const Record& saved) {
        const Terms* named = saved.has("terms") ? findTerms(saved.text("terms")) : &terms;
        Record::require(named != nullptr);
        return std::make_shared<const Tfidf>(*named, saved);
    };
    return {id, fit, load, foresee};
}

Representation vectorsOf(const QByteArray& id, const QString& ownEncoder, const VectorLayout& layout,
                         Conventions conventions, Unlabelled unlabelled = Unlabelled::Ignored)
{
    const auto encoderIn = [=](const Settings& settings) {
        if (settings.encoder == noEncoder)
            throw Error(Tr::tr("This method needs a sentence encoder, and encoders are switched off."));
        return settings.encoder.isEmpty() ? ownEncoder : settings.encoder;
    };
    const auto fit = [=](const Corpus& corpus, const Settings& settings, const Work& work) {
        const Texts others =
            unlabelled == Unlabelled::Counted ? sampleOfUnlabelled(corpus.dataset, settings.seed) : Texts();
        return SentenceVectors::fit(*openEncoder(encoderIn(settings), conventions), layout, corpus.dataset.texts,
                                    others, work);
    };
    const auto foresee = [=](const Dataset& dataset, const Settings& settings) {
        const EncoderFolder encoder = findEncoder(encoderIn(settings));
        const double width = 1.0 * encoder.width * layout.layerCountIn(encoder);
        return Workload{1.0 * dataset.size(),
                        width,
                        width * dataset.size(),
                        static_cast<int>(dataset.labelNames().size()),
                        1,
                        0,
                        true};
    };
    const auto load = [=](const Record& saved) { return SentenceVectors::load(saved, layout.scaling); };
    return {id, fit, load, foresee, ownEncoder, layout.pass};
}

} // namespace

bool Representation::isAvailable(const Settings& settings) const
{
    return ownEncoder.isEmpty()
        || (settings.encoder.isEmpty() ? isInstalled(ownEncoder) : settings.encoder != noEncoder);
}

const Representation& thesisTfidf()
{
    static const Representation representation = weightsOf("tfidf", thesisWords, 0.1);
    return representation;
}

const Representation& lemmaTfidf()
{
    static const Representation representation = weightsOf("lemmas", lemmas, 0.1);
    return representation;
}

const Representation& pairTfidf()
{
    static const Representation representation = weightsOf("pairs", wordsAndPairs, 0.35);
    return representation;
}

const Representation& characterTfidf()
{
    static const Representation representation = weightsOf("characters", characterRuns, 2.8);
    return representation;
}

Texts cellsAsTexts(const Documents& documents, const QStringList& columns)
{
    Texts texts;
    for (int document = 0; document < documents.size(); ++document) {
        QByteArray lines;
        for (const QString& column : columns)
            lines += QByteArray::fromStdString(plainForm(documents.cell(document, column))).simplified() + '\n';
        texts.append(lines.toStdString());
    }
    return texts;
}

const Representation& columnTfidf()
{
    static const Representation representation = [] {
        Representation ofCells = weightsOf("columns", cellsAndTheirWords, 0.1);
        ofCells.fit = [](const Corpus& corpus, const Settings&, const Work& work) {
            const QStringList& columns = corpus.dataset.scheme.inputColumns;
            return Tfidf::fit(cellsAndTheirWords, cellsAsTexts(corpus.dataset.documents(columns), columns), work);
        };
        return ofCells;
    }();
    return representation;
}

const Representation& sentenceVectors()
{
    static const Representation representation =
        vectorsOf("sentences", fastEncoder, {VectorLayout::Scaling::CentredToUnit}, Conventions::SentenceTransformers);
    return representation;
}

Representation layerVectors(const QByteArray& id, const QString& ownEncoder, const VectorLayout& layout,
                            Unlabelled unlabelled)
{
    return vectorsOf(id, ownEncoder, layout, Conventions::SentenceTransformers, unlabelled);
}

const Representation& bertVectors()
{
    static const Representation representation =
        vectorsOf("bert", paperEncoder, {VectorLayout::Scaling::Centred}, Conventions::Ehhr);
    return representation;
}

} // namespace rulewright
