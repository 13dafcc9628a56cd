#include "core/learn/pair_kernel.h"

#include <algorithm>

namespace rulewright {

PairKernel::PairKernel(const TrainingSet& training, const Kernel& kernel)
    : m_training(training)
    , m_gram(training.gram())
    , m_kernel(kernel)
    , m_blankKernel(kernel.amongBlanks())
    , m_diagonal(m_kernel(1.0F))
    , m_blankDiagonal(m_blankKernel(1.0F))
{
}

void PairKernel::choose(int firstClass, int secondClass)
{
    constexpr int largestKept = 1000;
    if (m_classes == std::array{firstClass, secondClass})
        return;
    m_classes = {firstClass, secondClass};
    m_starts = {m_training.classStarts()[firstClass], m_training.classStarts()[secondClass]};
    m_firstSize = m_training.classSize(firstClass);
    m_size = m_firstSize + m_training.classSize(secondClass);
    m_kept.assign(m_size <= largestKept ? m_size : 0, 0);
    m_rows.resize(std::max(m_rows.size(), simd::padded(m_size) * (keepsRows() ? m_size : 1)));
    m_lastRow = -1;
}

float PairKernel::at(int row, int column)
{
    if (keepsRows())
        return wholeRow(row)[column];
    const bool inFirst = column < m_firstSize;
    const float dot = dotsOf(row).at(m_classes[inFirst ? 0 : 1], inFirst ? column : column - m_firstSize);
    return dot == 0.0F ? 0.0F : (isBlank(row) ? m_blankKernel : m_kernel)(dot);
}

const float* PairKernel::wholeRow(int row)
{
    float* values = m_rows.data() + (keepsRows() ? row * simd::padded(m_size) : 0);
    if (!keepsRows() || std::exchange(m_kept[row], 1) == 0) {
        std::fill_n(values, m_size, 0.0F);
        addFromGram(row, 1.0F, values);
    }
    return values;
}

void PairKernel::addRow(int row, float factor, float* target)
{
    if (keepsRows())
        simd::addScaled(wholeRow(row), factor, m_size, target);
    else
        addFromGram(row, factor, target);
}

const GramRow& PairKernel::dotsOf(int row)
{
    // Past the memory budget, asking the Gram matrix again would compute the row again.
    if (std::exchange(m_lastRow, row) != row)
        m_lastDots = &m_gram.row(placeOf(row), m_classes[0], m_classes[1], m_buffer);
    return *m_lastDots;
}

void PairKernel::addFromGram(int row, float factor, float* target)
{
    const GramRow& dots = dotsOf(row);
    const Kernel& kernel = isBlank(row) ? m_blankKernel : m_kernel;
    for (const int side : {0, 1}) {
        if (const SparseRow segment = dots.segment(m_classes[side]); segment.size > 0)
            simd::addKernel(kernel, segment, factor, side == 0 ? target : target + m_firstSize);
    }
}

} // namespace rulewright
