#include "core/learn/kernel/pair_kernel.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace rulewright {

std::vector<float> kernelSumsByClass(const TrainingSet& training, const Kernel& kernel, const Work& work)
{
    const GramMatrix& gram = training.gram();
    const int classes = training.shape().classes;
    const Kernel blankKernel = kernel.amongBlanks();
    std::vector<float> sums(static_cast<std::size_t>(training.size()) * classes);
    parallelRanges(training.size(), work, [&](int begin, int end) {
        GramMatrix::Buffer buffer;
        for (int document = begin; document < end; ++document) {
            work.checkpoint();
            const GramMatrix::Row row = gram.row(document, std::nullopt, buffer);
            const Kernel& own = training.documents().row(document).size == 0 ? blankKernel : kernel;
            for (int label = 0; label < classes; ++label) {
                gram.forEachSegment(row, label, [&](const simd::PackedDots& dots, int /*first*/) {
                    sums[std::size_t(document) * classes + label] += simd::sumKernel(own, dots);
                });
            }
        }
    });
    return sums;
}

PairKernel::PairKernel(const TrainingSet& training, const Kernel& kernel, std::span<const float> classSums)
    : m_training(training)
    , m_gram(training.gram())
    , m_classSums(classSums)
    , m_kernel(kernel)
    , m_blankKernel(kernel.amongBlanks())
    , m_diagonal(m_kernel(1.0F))
    , m_blankDiagonal(m_blankKernel(1.0F))
{
}

void PairKernel::choose(int firstClass, int secondClass)
{
    if (m_classes == std::array{firstClass, secondClass})
        return;
    const bool hasFirstClass = m_classes && m_classes->front() == firstClass && keepsRows();
    m_classes = {firstClass, secondClass};
    m_starts = {m_training.classStarts()[firstClass], m_training.classStarts()[secondClass]};
    m_firstSize = m_training.classSize(firstClass);
    m_size = m_firstSize + m_training.classSize(secondClass);
    m_blank.resize(m_size);
    for (int document = 0; document < m_size; ++document)
        m_blank[document] = m_training.documents().row(placeOf(document)).size == 0 ? 1 : 0;
    m_rows.resize(std::max(m_rows.size(), keepsRows() ? m_size * simd::padded(largestKept) : simd::padded(m_size)));
    if (keepsRows())
        keepRows(hasFirstClass);
}

/// Nearly all rows will be needed, and in order they can be fetched ahead.
void PairKernel::keepRows(bool hasFirstClass)
{
    constexpr int lead = 3;
    for (int row = 0; row < m_size; ++row) {
        expect(std::min(row + 2 * lead, m_size - 1));
        const int firstSide = hasFirstClass && row < m_firstSize ? 1 : 0;
        std::fill(keptRow(row) + (firstSide == 1 ? m_firstSize : 0), keptRow(row) + simd::padded(m_size), 0.0F);
        addFromGram(row, firstSide, 1.0F, keptRow(row), std::min(row + lead, m_size - 1));
    }
}

const float* PairKernel::computeRow(int row)
{
    std::fill_n(m_rows.data(), m_size, 0.0F);
    addFromGram(row, 0, 1.0F, m_rows.data(), row);
    return m_rows.data();
}

void PairKernel::addRow(int row, float factor, float* target, int next)
{
    if (keepsRows())
        simd::addScaled(keptRow(row), factor, m_size, target);
    else
        addFromGram(row, 0, factor, target, next);
}

void PairKernel::addFromGram(int row, int firstSide, float factor, float* target, int next)
{
    const GramMatrix::Row dotsOfRow = m_gram.row(placeOf(row), m_classes, m_buffer);
    const GramMatrix::Row nextRow = m_gram.keptRow(placeOf(next));
    const Kernel& kernel = m_blank[row] != 0 ? m_blankKernel : m_kernel;
    for (int side = firstSide; side < 2; ++side) {
        const int label = (*m_classes)[side];
        const GramMatrix::Row ahead = m_gram.cellsOf(nextRow != nullptr ? nextRow : dotsOfRow, label);
        m_gram.forEachSegment(dotsOfRow, label, [&](const simd::PackedDots& dots, int first) {
            simd::addKernel(kernel, dots, factor, target + (side == 0 ? 0 : m_firstSize) + first, ahead);
        });
    }
}

} // namespace rulewright
