#include "core/learn/kernel/kernel_classifier.h"

#include "core/base/aligned.h"
#include "core/base/parallel.h"
#include "core/learn/kernel/one_against_one.h"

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
    const Kernel blankKernel = model.kernel.amongBlanks();
    std::vector<Predictions> predictions(model.variantCount, Predictions(documents.rowCount()));

    withWorkers(documents.rowCount(), work, [&](WorkItems& items) {
        AlignedFloats kernelRow(simd::padded(supportCount));
        OneAgainstOne matches(model.classCount);
        int variant = 0;
        const OneAgainstOne::Decision decision = [&](int first, int second) {
            return decide(kernelRow.data(), variant, first, second);
        };
        while (const auto document = items.next()) {
            const SparseRow query = documents.row(*document);
            m_index.dotProducts(query, 0, supportCount, kernelRow.data());
            simd::applyKernel(query.size == 0 ? blankKernel : model.kernel, kernelRow.data(), supportCount);
            for (variant = 0; variant < model.variantCount; ++variant) {
                const OneAgainstOne::Winner winner = matches.play(decision);
                predictions[variant][*document] = {winner.label, confidenceOfLead(2 * winner.closestLead)};
            }
        }
    });
    return predictions;
}

float KernelClassifier::decide(const float* kernelRow, int variant, int first, int second) const
{
    const Parameters& model = m_parameters;
    const auto pull = [&](int label, int rival) {
        const int start = model.classStarts[label];
        const std::ptrdiff_t row = std::ptrdiff_t{variant} * model.classCount + rival;
        return simd::dotProduct(kernelRow + start, &model.coefficients[row * model.support.rowCount() + start],
                                model.classStarts[label + 1] - start);
    };
    const std::ptrdiff_t pair = std::ptrdiff_t{first} * (2 * model.classCount - first - 1) / 2 + (second - first - 1);
    return pull(first, second) + pull(second, first) + model.biases[std::ptrdiff_t{variant} * model.pairCount() + pair];
}

Record KernelClassifier::save() const
{
    Record record;
    record.put("gamma", double{m_parameters.kernel.gamma});
    record.put("support", m_parameters.support.save());
    record.put("classStarts", m_parameters.classStarts);
    const std::size_t supportCount = m_parameters.support.rowCount();
    const std::size_t width = simd::paddedWidth(m_parameters.classCount);
    std::vector<float> byDocument(supportCount * width);
    for (std::size_t cell = 0; cell < supportCount * m_parameters.classCount; ++cell)
        byDocument[cell % supportCount * width + cell / supportCount] = m_parameters.coefficients[cell];
    record.put("coefficients", byDocument);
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
    const qint64 supportCount = model.support.rowCount();
    const qint64 width = simd::paddedWidth(shape.classes);
    const std::vector<float> byDocument = saved.numbers("coefficients", supportCount * width);
    model.coefficients.resize(simd::padded(supportCount * shape.classes));
    for (qint64 cell = 0; cell < supportCount * shape.classes; ++cell)
        model.coefficients[cell] = byDocument[cell % supportCount * width + cell / supportCount];
    model.biases = saved.numbers("biases", model.pairCount());
    return std::make_unique<KernelClassifier>(std::move(model));
}

} // namespace rulewright
