#include "core/learn/kernel/pair_kernel.h"

#include "core/base/parallel.h"
#include "core/base/platform.h"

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
        if (row + 2 * lead < m_size)
            prefetch(row + lead, row + 2 * lead);
        const int firstSide = hasFirstClass && row < m_firstSize ? 1 : 0;
        std::fill(keptRow(row) + (firstSide == 1 ? m_firstSize : 0), keptRow(row) + simd::padded(m_size), 0.0F);
        addFromGram(row, firstSide, 1.0F, keptRow(row));
    }
}

const float* PairKernel::computeRow(int row)
{
    std::fill_n(m_rows.data(), m_size, 0.0F);
    addFromGram(row, 0, 1.0F, m_rows.data());
    return m_rows.data();
}

void PairKernel::addRow(int row, float factor, float* target)
{
    if (keepsRows())
        simd::addScaled(keptRow(row), factor, m_size, target);
    else
        addFromGram(row, 0, factor, target);
}

void PairKernel::expect(std::span<const int> rows) const
{
    if (!keepsRows() && !rows.empty())
        prefetch(rows[0], rows[rows.size() > 1 ? 1 : 0]);
}

/// The cells of one row, and for a later one the offsets that say where its cells are.
void PairKernel::prefetch(int next, int afterNext) const
{
    constexpr int cellsPerLine = 32;
    constexpr int mostLines = 8; // From there the processor foresees the rest.
    m_gram.prefetchOffsets(placeOf(afterNext), *m_classes);
    const GramMatrix::Row row = m_gram.keptRow(placeOf(next));
    for (int side = 0; side < 2 && row != nullptr; ++side) {
        m_gram.forEachSegment(row, (*m_classes)[side], [](const simd::PackedDots& dots, int /*first*/) {
            for (int cell = 0; cell < std::min(dots.size, mostLines * cellsPerLine); cell += cellsPerLine) {
                platform::prefetch(dots.values + cell);
                platform::prefetch((dots.columns != nullptr ? dots.columns : dots.values) + cell);
            }
        });
    }
}

void PairKernel::addFromGram(int row, int firstSide, float factor, float* target)
{
    const GramMatrix::Row dotsOfRow = m_gram.row(placeOf(row), m_classes, m_buffer);
    const Kernel& kernel = m_blank[row] != 0 ? m_blankKernel : m_kernel;
    for (int side = firstSide; side < 2; ++side) {
        m_gram.forEachSegment(dotsOfRow, (*m_classes)[side], [&](const simd::PackedDots& dots, int first) {
            simd::addKernel(kernel, dots, factor, target + (side == 0 ? 0 : m_firstSize) + first);
        });
    }
}

} // namespace rulewright
