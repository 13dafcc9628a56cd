#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

/// A linear model of very many classes, each of which keeps only its largest weights (Babbar and Schölkopf, 2017).
class PrunedClassifier final : public Classifier {
public:
    /// How many weights each class keeps, or nothing if it is better to keep them all.
    [[nodiscard]] static std::optional<int> weightsPerClass(double words, int classes);

    /// `weights` has a row for each word, and a column for each class.
    PrunedClassifier(SparseMatrix weights, std::vector<float> intercepts);

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] Margins margins(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] Record save() const override;
    /// Also for a model that kept all its weights.
    [[nodiscard]] static std::unique_ptr<Classifier> load(const Record& saved, Shape shape);

private:
    void forEachScores(const SparseMatrix& documents, const Work& work,
                       const std::function<void(int document, std::span<const float> scores)>& take) const;

    SparseMatrix m_weights;
    std::vector<float> m_intercepts;
};

} // namespace rulewright
