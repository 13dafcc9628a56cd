#include "core/learn/kernel_classifier.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace rulewright {

KernelClassifier::KernelClassifier(Parameters parameters)
    : m_parameters(std::move(parameters))
    , m_index(m_parameters.support)
{
}

std::vector<Predictions> KernelClassifier::predict(const SparseMatrix& documents, const Work& work) const
{
    const Parameters& model = m_parameters;
    const int supportCount = model.support.rowCount();
    const int width = model.width();
    const Kernel blankKernel = model.kernel.amongBlanks();
    std::vector<Predictions> predictions(model.variantCount, Predictions(documents.rowCount()));

    withWorkers(documents.rowCount(), work, [&](WorkItems& items) {
        std::vector<float> dots(simd::padded(supportCount));
        std::vector<float> values(dots.size());
        std::vector<int> columns(dots.size());
        std::vector<float> sums(static_cast<std::size_t>(model.classCount) * width);
        std::vector<int> votes(model.classCount);
        while (const auto document = items.next()) {
            const SparseRow query = documents.row(*document);
            m_index.dotProducts(query, 0, supportCount, dots.data());
            const int count = simd::compress(dots.data(), supportCount, columns.data(), values.data());
            simd::applyKernel(query.size == 0 ? blankKernel : model.kernel, values.data(), count, values.data());

            const SparseRow kernelRow{columns.data(), values.data(), count};
            std::ranges::fill(sums, 0.0F);
            for (std::ptrdiff_t label = 0; label < model.classCount; ++label) {
                simd::addRowProduct(kernelRow.between(model.classStarts[label], model.classStarts[label + 1]),
                                    model.coefficients.data(), width, sums.data() + label * width);
            }
            for (int variant = 0; variant < model.variantCount; ++variant)
                predictions[variant][*document] = vote(sums, variant, votes);
        }
    });
    return predictions;
}

Prediction KernelClassifier::vote(const std::vector<float>& sums, int variant, std::vector<int>& votes) const
{
    const std::ptrdiff_t classCount = m_parameters.classCount;
    const std::ptrdiff_t width = m_parameters.width();
    const float* sumsOfVariant = sums.data() + variant * classCount;
    const float* biases = m_parameters.biases.data() + std::ptrdiff_t{variant} * m_parameters.pairCount();
    const auto decision = [&](std::ptrdiff_t first, std::ptrdiff_t second) {
        const std::ptrdiff_t pair = first * (2 * classCount - first - 1) / 2 + (second - first - 1);
        return sumsOfVariant[first * width + second] + sumsOfVariant[second * width + first] + biases[pair];
    };

    std::ranges::fill(votes, 0);
    for (int first = 0; first < classCount; ++first) {
        int wins = 0;
        for (int second = first + 1; second < classCount; ++second) {
            const int won = decision(first, second) > 0 ? 1 : 0;
            wins += won;
            votes[second] += 1 - won;
        }
        votes[first] += wins;
    }
    const auto winner = static_cast<int>(std::ranges::max_element(votes) - votes.begin());

    float closest = std::numeric_limits<float>::max();
    for (int rival = 0; rival < classCount; ++rival) {
        if (rival != winner)
            closest = std::min(closest, winner < rival ? decision(winner, rival) : -decision(rival, winner));
    }
    return {winner, confidenceOfLead(2 * closest)};
}

Record KernelClassifier::save() const
{
    Record record;
    record.put("gamma", double{m_parameters.kernel.gamma});
    record.put("support", m_parameters.support.save());
    record.put("classStarts", m_parameters.classStarts);
    record.put("coefficients", m_parameters.coefficients);
    record.put("biases", m_parameters.biases);
    return record;
}

std::unique_ptr<Classifier> KernelClassifier::load(const Record& saved, Shape shape, Kernel::Shape kernelShape,
                                                   int degree)
{
    Parameters model;
    const double gamma = saved.number("gamma");
    Record::require(gamma > 0 && gamma <= Kernel::largestGamma);
    model.kernel = Kernel::of(kernelShape, degree, static_cast<float>(gamma));
    model.classCount = shape.classes;
    model.support = SparseMatrix::load(saved.record("support"), shape.words);
    model.classStarts = saved.integers("classStarts", shape.classes + 1, 0, model.support.rowCount());
    Record::require(std::ranges::is_sorted(model.classStarts));
    model.coefficients = saved.numbers("coefficients", qint64{model.support.rowCount()} * model.width());
    model.biases = saved.numbers("biases", model.pairCount());
    return std::make_unique<KernelClassifier>(std::move(model));
}

} // namespace rulewright
