#pragma once

#include "core/learn/training_set.h"
#include "core/numeric/simd.h"

#include <array>

namespace rulewright {

/// The kernel matrix of two classes. Its documents are numbered from 0, those of the first class first.
///
/// A small pair keeps its rows whole, for every value of C to use. A large one goes to the Gram matrix each time,
/// where a row is sparse or would not fit in the processor's cache anyway.
class PairKernel {
public:
    PairKernel(const TrainingSet& training, const Kernel& kernel);

    void choose(int firstClass, int secondClass);
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int firstClassSize() const { return m_firstSize; }
    /// The document's place in the training set.
    [[nodiscard]] int placeOf(int document) const
    {
        return document < m_firstSize ? m_starts[0] + document : m_starts[1] + document - m_firstSize;
    }

    [[nodiscard]] float diagonal(int document) const { return isBlank(document) ? m_blankDiagonal : m_diagonal; }
    [[nodiscard]] float at(int row, int column);
    /// A padded row, which lasts until the next call.
    [[nodiscard]] const float* wholeRow(int row);
    /// target += factor × row
    void addRow(int row, float factor, float* target);

private:
    [[nodiscard]] bool isBlank(int document) const { return m_training.documents().row(placeOf(document)).size == 0; }
    [[nodiscard]] bool keepsRows() const { return !m_kept.empty(); }
    [[nodiscard]] const GramRow& dotsOf(int row);
    void addFromGram(int row, float factor, float* target);

    const TrainingSet& m_training;
    const GramMatrix& m_gram;
    const Kernel m_kernel;
    const Kernel m_blankKernel;
    const float m_diagonal;
    const float m_blankDiagonal;

    std::array<int, 2> m_classes{};
    std::array<int, 2> m_starts{};
    int m_firstSize = 0;
    int m_size = 0;
    std::vector<char> m_kept;
    std::vector<float> m_rows;
    GramMatrix::Buffer m_buffer;
    const GramRow* m_lastDots = nullptr;
    int m_lastRow = -1;
};

} // namespace rulewright
