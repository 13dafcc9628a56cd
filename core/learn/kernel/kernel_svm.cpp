#include "core/base/parallel.h"
#include "core/learn/kernel/kernel_classifier.h"
#include "core/learn/kernel/kernel_methods.h"
#include "core/learn/kernel/pair_solver.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

/// scikit-learn's "scale": 1 / (columns × variance of all cells).
float scaledGamma(const SparseMatrix& documents)
{
    const std::vector<double> sums = documents.columnSums();
    const double rows = documents.rowCount();
    const double meanRowSum = std::accumulate(sums.begin(), sums.end(), 0.0) / rows;
    const double spread = documents.sumOfSquares() / rows - meanRowSum * meanRowSum / documents.columnCount();
    return spread * Kernel::largestGamma > 1 ? static_cast<float>(1 / spread) : 1.0F;
}

/// Makes the documents that have a coefficient the support, and drops the others from each row.
void keepSupport(const TrainingSet& training, KernelClassifier::Parameters& model)
{
    std::vector<float>& cells = model.coefficients;
    const std::size_t size = training.size();
    std::vector<float> totals(size);
    for (std::size_t row = 0; row < cells.size(); row += size) {
        for (std::size_t document = 0; document < size; ++document)
            totals[document] += std::abs(cells[row + document]);
    }
    std::vector<int> support;
    for (int document = 0; document < training.size(); ++document) {
        if (totals[document] > 0.0F)
            support.push_back(document);
    }
    std::size_t kept = 0;
    for (std::size_t row = 0; row < cells.size(); row += size) {
        for (const int document : support)
            cells[kept++] = cells[row + document];
    }
    cells.resize(simd::padded(kept));
    model.support = training.documents().selectRows(support);
    for (const int start : training.classStarts())
        model.classStarts.push_back(static_cast<int>(std::ranges::lower_bound(support, start) - support.begin()));
}

std::vector<std::array<int, 2>> pairsOf(int classCount)
{
    std::vector<std::array<int, 2>> pairs;
    for (int first = 0; first < classCount; ++first) {
        for (int second = first + 1; second < classCount; ++second)
            pairs.push_back({first, second});
    }
    return pairs;
}

Fit fitKernelSvms(const TrainingSet& training, const Kernel& kernel, std::span<const double> cs, const Work& work)
{
    KernelClassifier::Parameters model;
    model.kernel = kernel;
    model.classCount = training.shape().classes;
    model.variantCount = static_cast<int>(cs.size());
    const std::size_t cells = cs.size() * model.classCount * training.size();
    model.coefficients.reserve(simd::padded(cells));
    model.coefficients.resize(cells);
    model.biases.resize(cs.size() * model.pairCount());

    const std::vector<std::array<int, 2>> pairs = pairsOf(model.classCount);

    // Each value of C above 1 goes on from the solution for 1, wanted or not, so that no result depends on the others.
    const auto startOf = [](double c) { return static_cast<float>(std::min(c, 1.0)); };
    std::vector<int> variants(cs.size());
    std::iota(variants.begin(), variants.end(), 0);
    std::ranges::sort(variants, {}, [&](int variant) { return std::pair(-startOf(cs[variant]), cs[variant]); });

    // High powers leave documents unlike each other, which is where an even start saves steps.
    const std::vector<float> sums =
        kernel.degree > 2 ? kernelSumsByClass(training, kernel, work.quiet()) : std::vector<float>();
    std::atomic<int> unfinished = 0;
    withWorkers(model.pairCount(), work, [&](WorkItems& items) {
        PairKernel pairKernel(training, kernel, sums);
        PairSolver solver(pairKernel, work);
        while (const auto pair = items.next()) {
            const auto [first, second] = pairs[*pair];
            pairKernel.choose(first, second);
            PairSolver::Solution solution;
            for (float start = 0.0F; const int variant : variants) {
                if (std::exchange(start, startOf(cs[variant])) != startOf(cs[variant]))
                    solution = solver.solve(start);
                if (cs[variant] > 1.0)
                    solution = solver.raiseTo(static_cast<float>(cs[variant]));
                const auto keep = [&](std::span<const float> coefficients, int label, int rival) {
                    const std::size_t row = std::size_t(variant) * model.classCount + rival;
                    std::ranges::copy(coefficients,
                                      &model.coefficients[row * training.size() + training.classStarts()[label]]);
                };
                keep(solution.coefficients.first(pairKernel.firstClassSize()), first, second);
                keep(solution.coefficients.subspan(pairKernel.firstClassSize()), second, first);
                model.biases[variant * pairs.size() + *pair] = solution.bias;
                unfinished += static_cast<int>(!solution.converged);
            }
        }
    });

    keepSupport(training, model);
    return {std::make_unique<KernelClassifier>(std::move(model)), unfinished == 0};
}

std::shared_ptr<const Learner> kernelLearner(Kernel::Shape shape, int degree)
{
    return std::make_shared<Learner>(Learner{
        .fit =
            [=](const TrainingSet& training, std::span<const double> cs, const Work& work) {
                return fitKernelSvms(training, Kernel::of(shape, degree, scaledGamma(training.documents())), cs, work);
            },
        .load = [=](const Record& saved, Shape size) { return KernelClassifier::load(saved, size, shape, degree); },
        .footprint =
            [](const Workload& work) {
                const double coefficients = 4 * work.documents * work.variants * work.classes;
                const double ofPairs = 12.0 * work.classes * work.classes;
                return Footprint{coefficients + ofPairs + work.cells * (8 + InvertedIndex::bytesPerCell),
                                 4 * work.documents * work.classes + work.cells * InvertedIndex::bytesPerCell,
                                 50 * work.documents + ofPairs};
            },
        .seconds =
            [=](const Workload& work) {
                // Longer documents share words with more others, until the kernel is dense.
                constexpr double denseFrom = 25;
                return (shape == Kernel::Shape::Polynomial ? 1e-10 : 1.4e-10) * work.pairsOfDocuments() * work.variants
                    * std::min(work.wordsInDocument(), denseFrom) * std::pow(work.classes, 0.2);
            },
        .cost = shape == Kernel::Shape::Polynomial ? 30 : 60,
    });
}

} // namespace

std::vector<Method> kernelSvmMethods()
{
    struct Choice {
        QString id;
        QString name;
        std::shared_ptr<const Learner> learner;
    };
    std::vector<Choice> kernels{{u"rbf"_s, Tr::tr("RBF kernel"), kernelLearner(Kernel::Shape::Rbf, 0)}};
    for (const int degree : {2, 3, 4}) {
        kernels.push_back({u"poly%1"_s.arg(degree), Tr::tr("polynomial kernel of degree %1").arg(degree),
                           kernelLearner(Kernel::Shape::Polynomial, degree)});
    }
    kernels.push_back({u"sigmoid"_s, Tr::tr("sigmoid kernel"), kernelLearner(Kernel::Shape::Sigmoid, 0)});

    std::vector<Method> methods;
    for (const double c : valuesOfC) {
        for (const Choice& kernel : kernels) {
            methods.push_back({u"svm-%1-%2"_s.arg(c).arg(kernel.id), Tr::tr("SVM, %1, C = %L2").arg(kernel.name).arg(c),
                               u"SVM"_s, kernel.learner, c});
        }
    }
    return methods;
}

} // namespace rulewright
