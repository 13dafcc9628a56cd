#include "core/learn/linear/linear_learner.h"

#include "core/base/parallel.h"
#include "core/learn/linear/dual_ascent.h"
#include "core/learn/linear/linear_classifier.h"
#include "core/learn/linear/pruned_classifier.h"
#include "core/numeric/simd.h"

#include <algorithm>
#include <bit>

namespace rulewright {
namespace {

/// Scales each lane's variances so that documents keep their mean length, and C its meaning.
AlignedFloats withUsualLength(AlignedFloats variances, const TrainingSet& training, int width)
{
    const std::vector<float>& masses = training.squaresOfWords();
    std::vector<double> totals(width, 1e-9);
    for (std::size_t word = 0; word < masses.size(); ++word) {
        for (int lane = 0; lane < width; ++lane)
            totals[lane] += masses[word] * variances[word * width + lane];
    }
    std::vector<float> factors(width);
    std::ranges::transform(totals, factors.begin(),
                           [&](double total) { return static_cast<float>(training.size() / total); });
    for (std::size_t word = 0; word < masses.size(); ++word) {
        for (int lane = 0; lane < width; ++lane)
            variances[word * width + lane] *= factors[lane];
    }
    return variances;
}

/// The square of each word's log-count ratio between a lane's class and the rest.
AlignedFloats squaredCountRatios(const TrainingSet& training, const DualSolver& solver)
{
    const int width = solver.width();
    constexpr float smoothing = 1.0F;
    constexpr float floor = 0.3F; // A word that leans nowhere alone may still tell among others.
    std::array<AlignedFloats, 2> counts;
    std::array<std::vector<float>, 2> totals;
    const std::vector<float> ones(training.shape().words, 1.0F);
    std::vector<float> sides(width);
    for (const int side : {0, 1}) {
        counts[side].assign(solver.weights().size(), smoothing);
        totals[side].assign(width, smoothing * static_cast<float>(ones.size()));
        for (int document = 0; document < training.size(); ++document) {
            const SparseRow row = training.documents().row(document);
            for (int lane = 0; lane < width; ++lane) {
                sides[lane] = solver.targetsOf(document)[lane] == (side == 0 ? 1.0F : -1.0F) ? 1.0F : 0.0F;
                totals[side][lane] += sides[lane] * static_cast<float>(row.size);
            }
            if (std::ranges::count(sides, 1.0F) > 0)
                simd::addOuterProduct({row.columns, ones.data(), row.size}, sides.data(), width, counts[side].data());
        }
    }
    for (std::size_t word = 0; word < ones.size(); ++word) {
        for (int lane = 0; lane < width; ++lane) {
            float& count = counts[0][word * width + lane];
            const float ratio = std::log(count / totals[0][lane] * totals[1][lane] / counts[1][word * width + lane]);
            count = ratio * ratio + floor;
        }
    }
    return std::move(counts[0]);
}

bool solveWithPrior(DualSolver& solver, const TrainingSet& training, const LinearSettings& settings, Random random,
                    const Work& work)
{
    if (settings.prior == Prior::NaiveBayes)
        solver.setVariances(withUsualLength(squaredCountRatios(training, solver), training, solver.width()));
    if (settings.prior == Prior::Sparse) {
        solver.solve(random, settings.tolerance, work);
        AlignedFloats sizes = solver.weights();
        std::ranges::transform(sizes, sizes.begin(), [](float weight) { return std::abs(weight); });
        solver.setVariances(withUsualLength(std::move(sizes), training, solver.width()));
    }
    return solver.solve(random, settings.tolerance, work);
}

/// The less a loss curves, and the larger C, the slower the sweeps and the more momentum they take.
float momentumFor(const LinearSettings& settings)
{
    if (settings.loss == Loss::Hinge)
        return settings.c >= 1 ? 0.8F : 0.0F;
    if (settings.c <= 1)
        return 0.0F;
    return settings.loss == Loss::SquaredHinge ? 0.75F : 0.5F;
}

DualProblem problemOf(const TrainingSet& training, const LinearSettings& settings, const Folds& folds)
{
    const int classes = training.shape().classes;
    DualProblem problem{.loss = settings.loss == Loss::Multinomial && classes == 2 ? Loss::Logistic : settings.loss,
                        .relaxation = settings.c >= 1 ? 1.25F : 1.0F,
                        .momentum = momentumFor(settings),
                        .freeIntercept = settings.loss == Loss::Multinomial,
                        .foldOfDocument = training.inOwnOrder(folds.ofDocument),
                        .foldCount = folds.count};
    // With several labels, thresholds make up for part of a label's rarity, and many documents need a smaller C.
    constexpr double manyDocuments = 5000;
    const bool isMultiLabel = training.labelSets().has_value();
    const double c = settings.c * (isMultiLabel ? std::min(std::sqrt(manyDocuments / training.size()), 1.0) : 1.0);
    const std::vector<int> strata = training.strata();
    std::vector<int> sizes(classes + 1);
    for (const int label : training.labels())
        ++sizes[strata[label]];
    for (const int stratum : strata) {
        const double rarity = static_cast<double>(training.size()) / classes / sizes[stratum];
        problem.cOfClass.push_back(static_cast<float>(c * std::pow(rarity, settings.balance / (isMultiLabel ? 2 : 1))));
    }
    return problem;
}

/// A model that had never met a fold would not know the words that only occur there, and would scale each document
/// to unit length without them. This is the factor by which that raises the document's other weights.
std::vector<float> gainsWithoutOwnWords(const TrainingSet& training, const std::vector<int>& foldOfDocument)
{
    const SparseMatrix& documents = training.documents();
    std::vector<unsigned char> foldsOfWord(documents.columnCount());
    for (int document = 0; document < std::ssize(foldOfDocument); ++document) {
        for (const int word : std::span(documents.row(document).columns, documents.row(document).size))
            foldsOfWord[word] |= 1U << static_cast<unsigned>(foldOfDocument[document]);
    }
    std::vector<float> gains;
    for (int document = 0; document < std::ssize(foldOfDocument); ++document) {
        const SparseRow row = documents.row(document);
        float shared = 0.0F;
        for (int cell = 0; cell < row.size; ++cell)
            shared += std::has_single_bit(foldsOfWord[row.columns[cell]]) ? 0.0F : row.values[cell] * row.values[cell];
        gains.push_back(shared > 0.0F ? std::sqrt(training.squaredLength(document) / shared) : 1.0F);
    }
    return gains;
}

/// The thesis's methods keep every weight, as scikit-learn does.
std::optional<int> weightsPerClass(const LinearSettings& settings, double words, int classes)
{
    return settings.balance > 0.0 ? PrunedClassifier::weightsPerClass(words, classes) : std::nullopt;
}

/// Collects each class's weights from the solvers, which may run side by side.
class WeightCollector {
public:
    WeightCollector(Shape shape, bool pruned, bool logProbabilities)
        : m_words(shape.words)
        , m_whole({pruned ? 0 : shape.words, shape.classes})
        , m_kept(pruned ? shape.classes : 0, SparseMatrix(shape.words))
    {
        m_whole.logProbabilities = logProbabilities;
    }

    void take(const DualSolver& solver, int lane, int label)
    {
        const int column = m_whole.columnOf(label);
        const auto weightOf = [&](int word) { return solver.weights()[std::size_t(word) * solver.width() + lane]; };
        m_whole.intercepts[column] = solver.intercept(lane);
        for (int word = 0; word < m_whole.shape.words; ++word)
            m_whole.ofWord(word)[column] = weightOf(word);
        if (m_kept.empty())
            return;
        for (int word = 0; word < m_words; ++word) {
            if (weightOf(word) != 0.0F)
                m_kept[label].addCell(word, weightOf(word));
        }
        m_kept[label].endRow();
    }

    [[nodiscard]] std::unique_ptr<Classifier> finish()
    {
        if (m_kept.empty())
            return std::make_unique<LinearClassifier>(std::move(m_whole));
        SparseMatrix byClass(m_words);
        for (SparseMatrix& ofClass : m_kept)
            byClass.addRow(std::exchange(ofClass, SparseMatrix()).row(0));
        m_whole.intercepts.resize(m_kept.size());
        return std::make_unique<PrunedClassifier>(byClass.transposed(), std::move(m_whole.intercepts));
    }

private:
    int m_words;
    LinearWeights m_whole;
    std::vector<SparseMatrix> m_kept;
};

/// The folds' models are only more columns, so with few classes they cost next to nothing.
CrossFit fitLinear(const TrainingSet& training, const LinearSettings& settings, const Folds& folds, const Work& work)
{
    const Shape shape = training.shape();
    const std::optional<int> kept = weightsPerClass(settings, shape.words, shape.classes);
    WeightCollector model(shape, kept.has_value(),
                          settings.loss == Loss::Logistic || settings.loss == Loss::Multinomial);
    const DualProblem problem = problemOf(training, settings, folds);
    const std::vector<ScoreColumn> columns = scoreColumns(shape.classes, folds.count);
    const std::size_t blockWidth = problem.loss == Loss::Multinomial ? columns.size() : simd::lanes;
    Margins outOfFold(folds.count > 0 ? training.size() : 0, shape.classes);

    const std::vector<float> gains = gainsWithoutOwnWords(training, problem.foldOfDocument);

    std::atomic<bool> converged = true;
    parallelFor(static_cast<int>((columns.size() + blockWidth - 1) / blockWidth), work, [&](int block) {
        const std::size_t first = block * blockWidth;
        const auto own = std::span(columns).subspan(first, std::min(blockWidth, columns.size() - first));
        DualSolver solver(training, problem, own);
        if (!solveWithPrior(solver, training, settings, Random(training.seed(), first), work))
            converged = false;
        if (kept)
            solver.keepLargestWeights(*kept);
        for (int lane = 0; lane < std::ssize(own); ++lane) {
            if (own[lane].fold == ScoreColumn::noFold)
                model.take(solver, lane, own[lane].label);
        }
        for (int given = 0; given < outOfFold.documents(); ++given) {
            if (folds.ofDocument[given] == folds.count)
                continue;
            const int document = training.givenOrder()[given];
            const std::vector<float>& scores = solver.scoresOf(document);
            for (int lane = 0; lane < std::ssize(own); ++lane) {
                if (own[lane].fold == folds.ofDocument[given])
                    outOfFold.set(given, own[lane].label,
                                  std::lerp(solver.intercept(lane), scores[lane], gains[document]));
            }
        }
    });
    return {{model.finish(), converged}, std::move(outOfFold)};
}

} // namespace

std::shared_ptr<const Learner> linearLearner(const LinearSettings& settings)
{
    const auto fit = [=](const TrainingSet& training, std::span<const double>, const Work& work) {
        return fitLinear(training, settings, {}, work).fit;
    };
    const auto footprint = [=](const Workload& work) {
        const double arrays = settings.prior == Prior::Even ? 1 : settings.prior == Prior::Sparse ? 2 : 3;
        const double lane = 4 * (arrays * work.words + 2 * work.documents)
            + (momentumFor(settings) > 0.0F ? 4 * (work.words + work.documents) : 0.0);
        const double outOfFold = work.folds > 0 ? 4 * work.documents * work.classes : 0.0;
        const std::optional<int> kept = weightsPerClass(settings, work.words, work.classes);
        return Footprint{kept ? 8.0 * *kept * work.classes : LinearWeights::bytesFor(work),
                         settings.loss == Loss::Multinomial ? lane * work.classes : outOfFold, lane * simd::lanes};
    };
    const int cost = settings.c > 1 ? 6 : 2;
    // Columns are solved eight at a time. A larger set needs more passes, and leaves the processor's cache.
    const auto seconds = [=](const Workload& work) {
        return 6e-9 * cost * work.cells * std::ceil(work.scores() * (work.folds + 1) / 8)
            * std::clamp(std::pow(work.documents / 4000, 0.4), 1.0, 4.0);
    };
    Learner learner{fit, PrunedClassifier::load, footprint, seconds, cost};
    if (settings.balance > 0.0) {
        learner.crossFit = [=](const TrainingSet& training, const Folds& folds, const Work& work) {
            return fitLinear(training, settings, folds, work);
        };
    }
    return std::make_shared<Learner>(std::move(learner));
}

} // namespace rulewright
