#include "core/base/parallel.h"
#include "core/learn/kernel/kernel_methods.h"
#include "core/learn/linear/dual_ascent.h"
#include "core/numeric/dense.h"
#include "core/numeric/layers.h"

#include <algorithm>

namespace rulewright {
namespace {

struct Table {
    Table(int rowCount, int columnCount)
        : rows(rowCount)
        , columns(columnCount)
        , values(static_cast<std::size_t>(rowCount) * columnCount)
    {
    }

    [[nodiscard]] MatrixView<float> view() { return {values.data(), rows, columns}; }
    [[nodiscard]] ConstView view() const { return {values.data(), rows, columns}; }

    int rows;
    int columns;
    std::vector<float> values;
};

ConstView viewOf(const SparseMatrix& dense)
{
    return {dense.row(0).values, dense.rowCount(), dense.columnCount()};
}

/// e^(2 (x·y − 1)), which is the RBF kernel of unit vectors, plus 1 for an intercept.
void fillKernel(ConstView documents, ConstView support, MatrixView<float> kernel)
{
    constexpr float sharpness = 2.0F;
    multiply(documents, support.t(), kernel);
    layers::raisedGaussian({kernel.data, kernel.row(kernel.rows)}, sharpness);
}

Table kernelSums(ConstView documents, ConstView support, const Table& coefficients, const Work& work)
{
    Table sums(documents.rows, coefficients.columns);
    parallelRanges(documents.rows, work, [&](int begin, int end) {
        Table kernel(end - begin, support.rows);
        fillKernel(documents.block(begin, end - begin, 0, documents.columns), support, kernel.view());
        multiply(kernel.view(), coefficients.view(), sums.view().block(begin, end - begin, 0, sums.columns));
    });
    return sums;
}

class RidgeClassifier final : public Classifier {
public:
    /// `coefficients` has a column for each class, or with two classes only for the second.
    RidgeClassifier(Table support, Table coefficients)
        : m_support(std::move(support))
        , m_coefficients(std::move(coefficients))
    {
    }

    [[nodiscard]] Margins margins(const SparseMatrix& documents, const Work& work) const override
    {
        Margins margins(documents.rowCount(), std::max(m_coefficients.columns, 2));
        if (documents.rowCount() == 0)
            return margins;
        const Table sums = kernelSums(viewOf(documents), m_support.view(), m_coefficients, work);
        for (int document = 0; document < sums.rows; ++document) {
            for (int column = 0; column < sums.columns; ++column)
                margins.set(document, sums.columns == 1 ? 1 : column, sums.view().row(document)[column]);
        }
        return margins;
    }

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override
    {
        return {predictionsOf(margins(documents, work))};
    }

    [[nodiscard]] Record save() const override
    {
        Record record;
        record.put("count", m_support.rows);
        record.put("support", m_support.values);
        record.put("coefficients", m_coefficients.values);
        return record;
    }

    static std::unique_ptr<Classifier> load(const Record& saved, Shape shape)
    {
        const int count = saved.integer("count", 1, std::numeric_limits<int>::max());
        const auto table = [&](const char* name, int columns) {
            Table loaded(0, columns);
            loaded.values = saved.numbers(name, qint64{count} * columns);
            loaded.rows = count;
            return loaded;
        };
        return std::make_unique<RidgeClassifier>(table("support", shape.words),
                                                 table("coefficients", shape.classes == 2 ? 1 : shape.classes));
    }

private:
    Table m_support;
    Table m_coefficients;
};

std::vector<float> columnDots(const Table& first, const Table& second, const std::vector<float>& rowFactors)
{
    std::vector<float> dots(first.columns, 1e-20F);
    for (int row = 0; row < first.rows; ++row) {
        for (int column = 0; column < first.columns; ++column)
            dots[column] += first.view().row(row)[column] * second.view().row(row)[column] * rowFactors[row];
    }
    return dots;
}

/// Solves (kernel + ridges) × coefficients = targets by conjugate gradients, for all columns with one product a step.
/// A column leaves out the documents whose target is 0.
Table solveRidge(const Table& kernel, const std::vector<float>& ridges, const Table& targets, const Work& work)
{
    constexpr int mostSteps = 100;
    constexpr float tolerance = 1e-4F; // For the mean squared residual.
    const std::vector<float> ones(ridges.size(), 1.0F);
    std::vector<float> scales(ridges.size());
    std::ranges::transform(ridges, scales.begin(), [](float ridge) { return 1 / (0.5F + ridge); });
    const auto forEachCell = [&](const auto& update) {
        for (std::size_t row = 0, at = 0; row < ridges.size(); ++row) {
            for (int column = 0; column < targets.columns; ++column)
                update(at++, row, column);
        }
    };
    Table coefficients(targets.rows, targets.columns);
    Table direction = coefficients;
    Table image = coefficients;
    Table residuals = targets;
    std::vector<float> before(targets.columns, 1.0F);
    for (int step = 0; step < mostSteps; ++step) {
        const std::vector<float> sizes = columnDots(residuals, residuals, scales);
        if (std::ranges::max(sizes) < tolerance * static_cast<float>(targets.rows))
            break;
        forEachCell([&](std::size_t at, std::size_t row, int column) {
            direction.values[at] =
                scales[row] * residuals.values[at] + sizes[column] / before[column] * direction.values[at];
        });
        parallelRanges(kernel.rows, work.quiet(), [&](int begin, int end) {
            multiply(kernel.view().block(begin, end - begin, 0, kernel.columns), direction.view(),
                     image.view().block(begin, end - begin, 0, image.columns));
        });
        forEachCell([&](std::size_t at, std::size_t row, int) {
            image.values[at] = std::abs(targets.values[at]) * image.values[at] + ridges[row] * direction.values[at];
        });
        const std::vector<float> curvatures = columnDots(direction, image, ones);
        forEachCell([&](std::size_t at, std::size_t, int column) {
            coefficients.values[at] += sizes[column] / curvatures[column] * direction.values[at];
            residuals.values[at] -= sizes[column] / curvatures[column] * image.values[at];
        });
        before = sizes;
    }
    return coefficients;
}

/// A random sample in which small classes stay whole.
std::vector<int> supportAmong(const TrainingSet& training)
{
    std::vector<int> documents = Random(training.seed()).permutation(training.size());
    std::vector<int> seen(training.shape().classes);
    std::vector<int> rankInClass(documents.size());
    for (const int document : documents)
        rankInClass[document] = seen[training.labels()[document]]++;
    std::ranges::stable_sort(documents, {}, [&](int document) { return rankInClass[document]; });
    documents.resize(std::min(training.size(), mostKernelDocuments));
    return documents;
}

CrossFit fitRidge(const TrainingSet& training, const Folds& folds, const Work& work)
{
    constexpr float ridge = 0.5F;
    const int width = training.shape().words;
    const int classes = training.shape().classes;
    const std::vector<int> chosen = supportAmong(training);
    const std::vector<int> foldOf = training.inOwnOrder(folds.ofDocument);
    const std::vector<ScoreColumn> columns = scoreColumns(classes, folds.count);
    const auto count = static_cast<int>(chosen.size());
    std::vector<float> sizes(classes);
    for (const int document : chosen)
        ++sizes[training.labels()[document]];

    Table support(count, width);
    Table targets(count, static_cast<int>(columns.size()));
    std::vector<float> ridges;
    for (int row = 0; row < count; ++row) {
        const int label = training.labels()[chosen[row]];
        std::copy_n(training.documents().row(chosen[row]).values, width, support.view().row(row));
        std::ranges::transform(columns, targets.view().row(row), [&](const ScoreColumn& column) {
            return column.targetFor(label, foldOf.empty() ? 0 : foldOf[chosen[row]]);
        });
        ridges.push_back(ridge * sizes[label] * static_cast<float>(classes) / static_cast<float>(count));
    }
    Table kernel(count, count);
    parallelRanges(count, work.step(0.0, 0.3), [&](int begin, int end) {
        fillKernel(support.view().block(begin, end - begin, 0, width), support.view(),
                   kernel.view().block(begin, end - begin, 0, count));
    });
    const Table coefficients = solveRidge(kernel, ridges, targets, work);

    Margins outOfFold(folds.count > 0 ? training.size() : 0, classes);
    if (folds.count > 0) {
        const Table sums = kernelSums(viewOf(training.documents()), support.view(), coefficients, work.step(0.7, 1.0));
        for (int given = 0; given < training.size(); ++given) {
            for (int column = 0; column < sums.columns; ++column) {
                if (columns[column].fold == folds.ofDocument[given])
                    outOfFold.set(given, columns[column].label, sums.view().row(training.givenOrder()[given])[column]);
            }
        }
    }
    Table ofAll(count, coefficients.columns / (folds.count + 1));
    for (std::size_t at = 0; at < ofAll.values.size(); ++at)
        ofAll.values[at] = coefficients.values[at * (folds.count + 1)];
    return {{std::make_unique<RidgeClassifier>(std::move(support), std::move(ofAll))}, std::move(outOfFold)};
}

} // namespace

std::shared_ptr<const Learner> kernelRidgeLearner()
{
    const auto fit = [](const TrainingSet& training, std::span<const double>, const Work& work) {
        return fitRidge(training, {}, work).fit;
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
    return std::make_shared<Learner>(Learner{fit, RidgeClassifier::load, footprint, seconds, 20, fitRidge});
}

} // namespace rulewright
