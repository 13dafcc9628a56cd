#include "core/learn/linear/linear_classifier.h"

#include "core/base/parallel.h"
#include "core/numeric/simd.h"

#include <algorithm>
#include <numeric>

namespace rulewright {

LinearWeights::LinearWeights(Shape problem)
    : shape(problem)
    , width(simd::paddedWidth(scoreCount()))
    , weights(static_cast<std::size_t>(problem.words) * width)
    , intercepts(width)
{
}

double LinearWeights::bytesFor(const Workload& work)
{
    return 4 * work.words * simd::paddedWidth(static_cast<int>(work.scores()));
}

LinearClassifier::LinearClassifier(LinearWeights weights)
    : m_model(std::move(weights))
{
}

void LinearClassifier::forEachScores(const SparseMatrix& documents, const Work& work,
                                     const std::function<void(int, std::vector<float>&)>& take) const
{
    const std::vector<float> ones(m_model.presenceOnly ? m_model.shape.words : 0, 1.0F);
    parallelRanges(documents.rowCount(), work, [&](int begin, int end) {
        std::vector<float> scores;
        for (int document = begin; document < end; ++document) {
            SparseRow row = documents.row(document);
            if (m_model.presenceOnly)
                row.values = ones.data();
            scores = m_model.intercepts;
            simd::addRowProduct(row, m_model.weights.data(), m_model.width, scores.data());
            take(document, scores);
        }
    });
}

std::vector<Predictions> LinearClassifier::predict(const SparseMatrix& documents, const Work& work) const
{
    Predictions predictions(documents.rowCount());
    forEachScores(documents, work,
                  [&](int document, std::vector<float>& scores) { predictions[document] = decide(scores); });
    return {std::move(predictions)};
}

Margins LinearClassifier::margins(const SparseMatrix& documents, const Work& work) const
{
    Margins margins(documents.rowCount(), m_model.shape.classes);
    forEachScores(documents, work, [&](int document, const std::vector<float>& scores) {
        for (int column = 0; column < m_model.scoreCount(); ++column)
            margins.set(document, m_model.classOf(column), scores[column]);
    });
    return margins;
}

Prediction LinearClassifier::decide(std::vector<float>& scores) const
{
    if (m_model.scoreCount() == 1) {
        // Two margins would be mirror images, twice this far apart.
        const float lead = std::abs(scores[0]) * (m_model.logProbabilities ? 1.0F : 2.0F);
        return {scores[0] > 0 ? 1 : 0, confidenceOfLead(lead)};
    }
    const std::span<float> ofClasses(scores.data(), m_model.shape.classes);
    if (!m_model.logProbabilities)
        return predictionOf(ofClasses);
    const auto winner = static_cast<int>(std::ranges::max_element(ofClasses) - ofClasses.begin());
    const float best = scores[winner];
    for (float& score : ofClasses)
        score -= best;
    simd::exponentiate(scores.data(), m_model.width);
    return {winner, 1 / std::accumulate(ofClasses.begin(), ofClasses.end(), 0.0F)};
}

Record LinearClassifier::save() const
{
    Record record;
    record.put("weights", m_model.weights);
    record.put("intercepts", m_model.intercepts);
    record.put("presenceOnly", m_model.presenceOnly);
    record.put("logProbabilities", m_model.logProbabilities);
    return record;
}

std::unique_ptr<Classifier> LinearClassifier::load(const Record& saved, Shape shape)
{
    LinearWeights model({.words = 0, .classes = shape.classes}); // Allocates nothing that the file does not hold.
    model.shape = shape;
    model.weights = saved.numbers("weights", qint64{shape.words} * model.width);
    model.intercepts = saved.numbers("intercepts", model.width);
    model.presenceOnly = saved.flag("presenceOnly");
    model.logProbabilities = saved.flag("logProbabilities");
    return std::make_unique<LinearClassifier>(std::move(model));
}

} // namespace rulewright
