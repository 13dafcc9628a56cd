#pragma once

#include "core/base/aligned.h"
#include "core/learn/training_set.h"
#include "core/numeric/kernel_loops.h"

#include <array>

namespace rulewright {

/// For each document, the sum of the kernel over each class.
[[nodiscard]] std::vector<float> kernelSumsByClass(const TrainingSet& training, const Kernel& kernel, const Work& work);

/// The kernel matrix of two classes. Its documents are numbered from 0, those of the first class first.
///
/// A small pair keeps all its rows, for every value of C to use. A large one goes to the Gram matrix each time,
/// where a row is sparse or would not fit in the processor's cache anyway.
class PairKernel {
public:
    /// `classSums` come from kernelSumsByClass(), or are empty.
    PairKernel(const TrainingSet& training, const Kernel& kernel, std::span<const float> classSums = {});

    void choose(int firstClass, int secondClass);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int firstClassSize() const { return m_firstSize; }
    /// The document's place in the training set.
    [[nodiscard]] int placeOf(int document) const
    {
        return document < m_firstSize ? m_starts[0] + document : m_starts[1] + document - m_firstSize;
    }
    [[nodiscard]] float diagonal(int document) const { return m_blank[document] != 0 ? m_blankDiagonal : m_diagonal; }
    [[nodiscard]] bool keepsRows() const { return m_size <= largestKept; }
    /// The cell if rows are kept, or else 0. No cell is below that, so a step that assumes it cannot overshoot.
    [[nodiscard]] float atLeast(int row, int column) { return keepsRows() ? wholeRow(row)[column] : 0.0F; }

    [[nodiscard]] bool hasSums() const { return !m_classSums.empty(); }
    /// Of a row, over the first class or the second.
    [[nodiscard]] float sum(int row, int side) const
    {
        return m_classSums[std::size_t(placeOf(row)) * m_training.shape().classes + (*m_classes)[side]];
    }

    /// A padded row. Unless rows are kept, it lasts until the next call.
    [[nodiscard]] const float* wholeRow(int row) { return keepsRows() ? keptRow(row) : computeRow(row); }
    /// target += factor × row. It fetches the row that will likely be added `next`, meanwhile.
    void addRow(int row, float factor, float* target, int next);
    /// For a row that will soon be the next.
    void expect(int row) const { m_gram.prefetchOffsets(placeOf(row), *m_classes); }

private:
    static constexpr int largestKept = simd::mostToChooseFrom;

    [[nodiscard]] float* keptRow(int row) { return m_rows.data() + row * simd::padded(largestKept); }
    [[nodiscard]] const float* computeRow(int row);
    void keepRows(bool hasFirstClass);
    void addFromGram(int row, int firstSide, float factor, float* target, int next);

    const TrainingSet& m_training;
    const GramMatrix& m_gram;
    const std::span<const float> m_classSums;
    const Kernel m_kernel;
    const Kernel m_blankKernel;
    const float m_diagonal;
    const float m_blankDiagonal;

    GramMatrix::Classes m_classes;
    std::array<int, 2> m_starts{};
    int m_firstSize = 0;
    int m_size = 0;
    std::vector<char> m_blank;
    AlignedFloats m_rows;
    GramMatrix::Buffer m_buffer;
};

} // namespace rulewright
