#include "core/base/parallel.h"
#include "core/learn/bayes/bayes_methods.h"
#include "core/learn/training_set.h"

#include <algorithm>
#include <cmath>

namespace rulewright {
namespace {

/// A word that a class never has is a normal distribution at 0 with the least variance, and is not stored. A
/// document starts from the score of an empty one, and each of its words corrects that.
class GaussianClassifier final : public Classifier {
public:
    /// `means` has a row for each class, and `variances` a number for each of its cells.
    GaussianClassifier(SparseMatrix means, std::vector<float> variances, std::vector<int> sizes, double leastVariance)
        : m_means(std::move(means))
        , m_variances(std::move(variances))
        , m_sizes(std::move(sizes))
        , m_leastVariance(leastVariance)
        , m_meansOfWord(m_means.transposed())
    {
        SparseMatrix spread = m_means;
        auto variance = m_variances.begin();
        for (int label = 0; label < m_means.rowCount(); ++label) {
            double score = std::log(m_sizes[label]);
            for (float& cell : spread.valuesOf(label)) {
                const double smoothed = *variance + m_leastVariance;
                score -= (std::log(smoothed / m_leastVariance) + double{cell} * cell / smoothed) / 2;
                cell = *variance++;
            }
            m_emptyScores.push_back(score);
        }
        m_variancesOfWord = spread.transposed();
    }

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override
    {
        Predictions predictions(documents.rowCount());
        parallelFor(documents.rowCount(), work,
                    [&](int document) { predictions[document] = decide(documents.row(document)); });
        return {std::move(predictions)};
    }

    [[nodiscard]] Record save() const override
    {
        Record record;
        record.put("means", m_means.save());
        record.put("variances", m_variances);
        record.put("sizes", m_sizes);
        record.put("leastVariance", m_leastVariance);
        return record;
    }

    static std::unique_ptr<Classifier> load(const Record& saved, Shape shape)
    {
        SparseMatrix means = SparseMatrix::load(saved.record("means"), shape.words);
        std::vector<float> variances = saved.numbers("variances", static_cast<qint64>(means.cellCount()));
        const double least = saved.number("leastVariance");
        Record::require(means.rowCount() == shape.classes && least >= 1e-30
                        && std::ranges::all_of(variances, [](float variance) { return variance >= 0.0F; }));
        return std::make_unique<GaussianClassifier>(
            std::move(means), std::move(variances),
            saved.integers("sizes", shape.classes, 1, std::numeric_limits<int>::max()), least);
    }

private:
    [[nodiscard]] Prediction decide(const SparseRow& document) const
    {
        std::vector<double> scores = m_emptyScores;
        std::vector<double> explained(scores.size());
        double squares = 0.0;
        for (int cell = 0; cell < document.size; ++cell) {
            const double weight = document.values[cell];
            const SparseRow means = m_meansOfWord.row(document.columns[cell]);
            const float* variances = m_variancesOfWord.row(document.columns[cell]).values;
            squares += weight * weight;
            for (int place = 0; place < means.size; ++place) {
                scores[means.columns[place]] -=
                    weight * (weight / 2 - means.values[place]) / (variances[place] + m_leastVariance);
                explained[means.columns[place]] += weight * weight;
            }
        }
        for (std::size_t label = 0; label < scores.size(); ++label)
            scores[label] -= (squares - explained[label]) / (2 * m_leastVariance);
        const auto winner = std::ranges::max_element(scores);
        double odds = 0.0;
        for (const double score : scores)
            odds += std::exp(score - *winner);
        return {static_cast<int>(winner - scores.begin()), static_cast<float>(1 / odds)};
    }

    SparseMatrix m_means;
    std::vector<float> m_variances;
    std::vector<int> m_sizes;
    double m_leastVariance;
    SparseMatrix m_meansOfWord;
    SparseMatrix m_variancesOfWord;
    std::vector<double> m_emptyScores;
};

/// Calls `take` with the mean and variance of each word that the documents from `begin` up to `end` have.
void forEachMoment(const SparseMatrix& documents, int begin, int end,
                   const std::function<void(int word, double mean, double variance)>& take)
{
    std::vector<std::pair<double, double>> sums(documents.columnCount());
    for (int document = begin; document < end; ++document) {
        const SparseRow row = documents.row(document);
        for (int cell = 0; cell < row.size; ++cell) {
            sums[row.columns[cell]].first += row.values[cell];
            sums[row.columns[cell]].second += double{row.values[cell]} * row.values[cell];
        }
    }
    for (int word = 0; word < documents.columnCount(); ++word) {
        if (const double mean = sums[word].first / (end - begin); sums[word].second > 0.0)
            take(word, mean, std::max(sums[word].second / (end - begin) - mean * mean, 0.0));
    }
}

Fit fitGaussians(const TrainingSet& training, std::span<const double> /*variants*/, const Work& work)
{
    constexpr double smoothing = 1e-9; // Of the largest variance, as in scikit-learn.
    double largest = 1e-12;
    forEachMoment(training.documents(), 0, training.size(),
                  [&](int, double, double variance) { largest = std::max(largest, variance); });
    SparseMatrix means(training.shape().words);
    std::vector<float> variances;
    std::vector<int> sizes;
    for (int label = 0; label < training.shape().classes; ++label) {
        work.checkpoint();
        forEachMoment(training.documents(), training.classStarts()[label], training.classStarts()[label + 1],
                      [&](int word, double mean, double variance) {
                          means.addCell(word, static_cast<float>(mean));
                          variances.push_back(static_cast<float>(variance));
                      });
        means.endRow();
        sizes.push_back(training.classSize(label));
    }
    return {std::make_unique<GaussianClassifier>(std::move(means), std::move(variances), std::move(sizes),
                                                 smoothing * largest)};
}

} // namespace

std::shared_ptr<const Learner> gaussianBayesLearner()
{
    const auto footprint = [](const Workload& work) {
        return Footprint{36 * std::min(work.cells, work.words * work.classes), 40 * work.words};
    };
    return std::make_shared<Learner>(Learner{fitGaussians, GaussianClassifier::load, footprint, secondsPerCell(1e-7)});
}

} // namespace rulewright
