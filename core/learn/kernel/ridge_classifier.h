#pragma once

#include "core/learn/classifier.h"
#include "core/learn/kernel/ridge_solver.h"

namespace rulewright {

class RidgeClassifier final : public Classifier {
public:
    /// `coefficients` has a column for each class, or with two classes only for the second. `directions` has a row for
    /// each of those, or none. A document's product with it is added to its margin.
    RidgeClassifier(RidgeKernel kernel, DenseMatrix support, DenseMatrix coefficients, DenseMatrix directions);

    [[nodiscard]] Margins margins(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] Record save() const override;
    [[nodiscard]] static std::unique_ptr<Classifier> load(const Record& saved, Shape shape);

private:
    RidgeKernel m_kernel;
    DenseMatrix m_support;
    DenseMatrix m_coefficients;
    DenseMatrix m_directions;
};

/// To the 16 bits in which a model keeps its support.
void roundToHalves(std::span<float> values);

} // namespace rulewright
