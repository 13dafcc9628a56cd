#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/learn/kernel/kernel_methods.h"
#include "core/learn/kernel/ridge_classifier.h"
#include "core/learn/linear/dual_ascent.h"
#include "core/learn/training_set.h"
#include "core/numeric/layers.h"

namespace rulewright {
namespace {

/// A random sample in which small classes stay whole, or the documents of rare labels.
std::vector<int> supportAmong(const TrainingSet& training)
{
    const std::vector<int> strata = training.strata();
    std::vector<int> documents = Random(training.seed()).permutation(training.size());
    std::vector<int> seen(training.shape().classes + 1);
    std::vector<int> rankInClass(documents.size());
    for (const int document : documents)
        rankInClass[document] = seen[strata[training.labels()[document]]]++;
    std::ranges::stable_sort(documents, {}, [&](int document) { return rankInClass[document]; });
    documents.resize(std::min(training.size(), mostKernelDocuments));
    return documents;
}

/// One system for every class and fold. Its rows are the chosen documents, and then any unlabelled ones.
class RidgeFitting {
public:
    RidgeFitting(const RidgeSettings& settings, const TrainingSet& training, const Folds& folds)
        : m_kernel{settings.sharpness}
        , m_training(training)
        , m_folds(folds)
        , m_columns(scoreColumns(training.shape().classes, folds.count))
        , m_scores(static_cast<int>(m_columns.size()) / (folds.count + 1))
        , m_chosen(supportAmong(training))
        , m_unlabelled(settings.usesHints && !training.labelSets() ? training.hints().unlabelled.rowCount() : 0)
        , m_support(chosenCount() + m_unlabelled, training.shape().words)
        , m_targets(m_support.rows, static_cast<int>(m_columns.size()))
        , m_directions(settings.usesHints && training.hints().names.rowCount() == training.shape().classes ? m_scores
                                                                                                           : 0,
                       m_support.columns)
    {
        constexpr float weightOfGuess = 0.3F;
        std::vector<float> sizes(training.classCount());
        for (const int document : m_chosen)
            ++sizes[training.labels()[document]];
        const std::vector<int> foldOf = training.inOwnOrder(folds.ofDocument);
        for (int row = 0; const int document : m_chosen) {
            const int label = training.labels()[document];
            std::copy_n(training.documents().row(document).values, m_support.columns, m_support.view().row(row));
            std::ranges::transform(m_columns, m_targets.view().row(row++), [&](const ScoreColumn& column) {
                return column.targetFor(training, label, foldOf.empty() ? 0 : foldOf[document]);
            });
            m_ridges.push_back(training.labelSets() ? settings.ridge
                                                    : settings.ridge * sizes[label] * static_cast<float>(sizes.size())
                                       / static_cast<float>(chosenCount()));
        }
        const Hints& hints = training.hints();
        std::copy(hints.unlabelled.view().data, hints.unlabelled.view().row(m_unlabelled),
                  m_support.view().row(chosenCount()));
        m_ridges.resize(m_support.rows, settings.ridge / weightOfGuess);
        roundToHalves(m_support.values);
        if (m_directions.rows > 0)
            std::copy_n(hints.names.view().row(m_columns.front().label), m_directions.values.size(),
                        m_directions.values.data());
    }

    [[nodiscard]] CrossFit run(const Work& work) &&
    {
        constexpr int roundsOfSelfTraining = 3;
        const DenseMatrix kernel = m_kernel.among(m_support.view(), work.step(0.0, 0.4));
        DenseMatrix coefficients = solveRidge(kernel, m_ridges, m_targets, work);
        for (int round = 0; round < roundsOfSelfTraining && m_unlabelled > 0; ++round) {
            guessTargets(scoresOfSupport(kernel, coefficients, chosenCount(), m_unlabelled, work));
            coefficients = solveRidge(kernel, m_ridges, m_targets, work);
        }
        Margins outOfFold = m_folds.count > 0 ? outOfFoldMargins(kernel, coefficients, work.step(0.7, 1.0)) : Margins();
        DenseMatrix ofAll(m_support.rows, m_scores);
        for (std::size_t at = 0; at < ofAll.values.size(); ++at)
            ofAll.values[at] = coefficients.values[at * (m_folds.count + 1)];
        return {{std::make_unique<RidgeClassifier>(m_kernel, std::move(m_support), std::move(ofAll),
                                                   std::move(m_directions))},
                std::move(outOfFold)};
    }

private:
    [[nodiscard]] int chosenCount() const { return static_cast<int>(m_chosen.size()); }

    [[nodiscard]] DenseMatrix withNames(DenseMatrix scores, ConstView documents) const
    {
        if (m_directions.rows == 0)
            return scores;
        DenseMatrix ofNames(documents.rows, m_scores);
        multiply(documents, m_directions.view().t(), ofNames.view());
        for (std::size_t at = 0; at < scores.values.size(); ++at)
            scores.values[at] += ofNames.values[at / (m_folds.count + 1)];
        return scores;
    }

    [[nodiscard]] DenseMatrix scoresOfSupport(const DenseMatrix& kernel, const DenseMatrix& coefficients, int first,
                                              int count, const Work& work) const
    {
        DenseMatrix scores(count, coefficients.columns);
        parallelRanges(count, work.quiet(), [&](int begin, int end) {
            multiply(kernel.view().block(first + begin, end - begin, 0, kernel.columns), coefficients.view(),
                     scores.view().block(begin, end - begin, 0, scores.columns));
        });
        return withNames(std::move(scores), m_support.view().block(first, count, 0, m_support.columns));
    }

    /// Each fold's model guesses for itself, so no label reaches the model that is scored on it. The guesses are
    /// evened out over the classes once, or the class that starts ahead would take ever more.
    void guessTargets(const DenseMatrix& scores)
    {
        constexpr float sharpness = 10.0F;
        const int classes = m_training.shape().classes;
        for (int model = 0; model <= m_folds.count; ++model) {
            const auto columnOf = [&](int score) { return score * (m_folds.count + 1) + model; };
            DenseMatrix chances(m_unlabelled, classes);
            std::vector<float> totals(classes);
            for (int row = 0; row < m_unlabelled; ++row) {
                const std::span own(chances.view().row(row), classes);
                for (int score = 0; score < m_scores; ++score)
                    own[classes - m_scores + score] = scores.view().row(row)[columnOf(score)];
                own[0] = m_scores == 1 ? -own[1] : own[0];
                layers::softmax(own, sharpness);
                std::ranges::transform(totals, own, totals.begin(), std::plus());
            }
            for (int row = 0; row < m_unlabelled; ++row) {
                const std::span own(chances.view().row(row), classes);
                // A total below one document is too little to even out by.
                std::ranges::transform(own, totals, own.begin(),
                                       [](float chance, float total) { return chance / (total + 1); });
                const float sum = std::reduce(own.begin(), own.end());
                for (int score = 0; score < m_scores; ++score)
                    m_targets.view().row(chosenCount() + row)[columnOf(score)] =
                        2 * own[classes - m_scores + score] / sum - 1;
            }
        }
    }

    [[nodiscard]] Margins outOfFoldMargins(const DenseMatrix& kernel, const DenseMatrix& coefficients,
                                           const Work& work) const
    {
        const ConstView documents = m_training.documents().view();
        const bool areAllChosen = chosenCount() == m_training.size();
        const DenseMatrix scores = areAllChosen
            ? scoresOfSupport(kernel, coefficients, 0, chosenCount(), work)
            : withNames(m_kernel.sums(documents, m_support.view(), coefficients.view(), work), documents);
        std::vector<int> rowOf(m_training.size());
        for (int row = 0; row < m_training.size(); ++row)
            rowOf[areAllChosen ? m_chosen[row] : row] = row;
        Margins margins(m_training.size(), m_training.shape().classes);
        for (int given = 0; given < m_training.size(); ++given) {
            for (int column = 0; column < scores.columns; ++column) {
                if (m_columns[column].fold == m_folds.ofDocument[given])
                    margins.set(given, m_columns[column].label,
                                scores.view().row(rowOf[m_training.givenOrder()[given]])[column]);
            }
        }
        return margins;
    }

    const RidgeKernel m_kernel;
    const TrainingSet& m_training;
    const Folds& m_folds;
    const std::vector<ScoreColumn> m_columns;
    const int m_scores; ///< Two classes need only one.
    const std::vector<int> m_chosen;
    const int m_unlabelled;
    DenseMatrix m_support;
    DenseMatrix m_targets;
    DenseMatrix m_directions;
    std::vector<float> m_ridges;
};

} // namespace

std::shared_ptr<const Learner> kernelRidgeLearner(const RidgeSettings& settings)
{
    const auto crossFit = [=](const TrainingSet& training, const Folds& folds, const Work& work) {
        return RidgeFitting(settings, training, folds).run(work);
    };
    const auto fit = [=](const TrainingSet& training, std::span<const double>, const Work& work) {
        return crossFit(training, {}, work).fit;
    };
    const auto footprint = [](const Workload& work) {
        const double support = std::min<double>(work.documents, mostKernelDocuments);
        const double columns = work.scores() * (work.folds + 1);
        return Footprint{4 * support * (work.words + work.scores()),
                         4 * support * (support + 5 * columns) + 8 * work.documents * columns, 1024 * support};
    };
    const auto seconds = [](const Workload& work) {
        const double support = std::min<double>(work.documents, mostKernelDocuments);
        const double columns = work.scores() * (work.folds + 1);
        return 1.5e-11 * support * (work.cells + 30 * support * std::max(columns, 25.0) + work.documents * columns);
    };
    return std::make_shared<Learner>(
        Learner{fit, RidgeClassifier::load, footprint, seconds, 20, crossFit, settings.usesHints});
}

} // namespace rulewright
