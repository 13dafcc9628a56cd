#pragma once

#include "core/learn/classifier.h"
#include "core/learn/inverted_index.h"
#include "core/numeric/kernel_loops.h"

namespace rulewright {

/// One-vs-one SVMs that share a kernel and their support documents. Each pair of classes has one vote.
class KernelClassifier final : public Classifier {
public:
    struct Parameters {
        Kernel kernel;
        int classCount = 0;
        int variantCount = 1;
        SparseMatrix support; ///< Sorted by class.
        std::vector<int> classStarts;
        /// Variant after variant, a row for each class: every support document's coefficient against it. Padded.
        std::vector<float> coefficients;
        /// Variant after variant, for the pairs (0, 1), (0, 2) … (1, 2) …
        std::vector<float> biases;

        [[nodiscard]] int pairCount() const { return classCount * (classCount - 1) / 2; }
    };

    explicit KernelClassifier(Parameters parameters);

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] Record save() const override;
    [[nodiscard]] static std::unique_ptr<Classifier> load(const Record& saved, Shape shape, Kernel::Shape kernelShape,
                                                          int degree);

private:
    [[nodiscard]] float decide(const float* kernelRow, int variant, int first, int second) const;

    Parameters m_parameters;
    InvertedIndex m_index;
};

} // namespace rulewright
