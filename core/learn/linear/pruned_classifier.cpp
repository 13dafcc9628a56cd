#include "core/learn/linear/pruned_classifier.h"

#include "core/base/parallel.h"
#include "core/learn/linear/linear_classifier.h"

namespace rulewright {

std::optional<int> PrunedClassifier::weightsPerClass(double words, int classes)
{
    constexpr int mostClassesKeptWhole = 256;
    constexpr int keptWeights = 2'500'000;
    // A kept weight takes twice the room, since it says where it belongs.
    const bool pays = classes > mostClassesKeptWhole && words * classes > 2.0 * keptWeights;
    return pays ? std::optional(keptWeights / classes) : std::nullopt;
}

PrunedClassifier::PrunedClassifier(SparseMatrix weights, std::vector<float> intercepts)
    : m_weights(std::move(weights))
    , m_intercepts(std::move(intercepts))
{
}

void PrunedClassifier::forEachScores(const SparseMatrix& documents, const Work& work,
                                     const std::function<void(int, std::span<const float>)>& take) const
{
    parallelRanges(documents.rowCount(), work, [&](int begin, int end) {
        std::vector<float> scores;
        for (int document = begin; document < end; ++document) {
            scores = m_intercepts;
            const SparseRow words = documents.row(document);
            for (int word = 0; word < words.size; ++word) {
                const SparseRow weights = m_weights.row(words.columns[word]);
                for (int cell = 0; cell < weights.size; ++cell)
                    scores[weights.columns[cell]] += words.values[word] * weights.values[cell];
            }
            take(document, scores);
        }
    });
}

std::vector<Predictions> PrunedClassifier::predict(const SparseMatrix& documents, const Work& work) const
{
    Predictions predictions(documents.rowCount());
    forEachScores(documents, work,
                  [&](int document, std::span<const float> scores) { predictions[document] = predictionOf(scores); });
    return {std::move(predictions)};
}

Margins PrunedClassifier::margins(const SparseMatrix& documents, const Work& work) const
{
    Margins margins(documents.rowCount(), m_weights.columnCount());
    forEachScores(documents, work, [&](int document, std::span<const float> scores) {
        for (int label = 0; label < std::ssize(scores); ++label)
            margins.set(document, label, scores[label]);
    });
    return margins;
}

Record PrunedClassifier::save() const
{
    Record record;
    record.put("keptWeights", m_weights.save());
    record.put("intercepts", m_intercepts);
    return record;
}

std::unique_ptr<Classifier> PrunedClassifier::load(const Record& saved, Shape shape)
{
    if (!saved.has("keptWeights"))
        return LinearClassifier::load(saved, shape);
    SparseMatrix weights = SparseMatrix::load(saved.record("keptWeights"), shape.classes);
    Record::require(weights.rowCount() == shape.words);
    return std::make_unique<PrunedClassifier>(std::move(weights), saved.numbers("intercepts", shape.classes));
}

} // namespace rulewright
