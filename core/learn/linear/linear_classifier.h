#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

/// A score per class, or with two classes only the second one's lead over the first.
struct LinearWeights {
    explicit LinearWeights(Shape problem);
    [[nodiscard]] static double bytesFor(const Workload& work);

    [[nodiscard]] int scoreCount() const { return shape.classes == 2 ? 1 : shape.classes; }
    /// The class whose score stands in a column.
    [[nodiscard]] int classOf(int column) const { return shape.classes == 2 ? 1 : column; }
    [[nodiscard]] int columnOf(int label) const { return shape.classes == 2 ? 0 : label; }
    [[nodiscard]] float* ofWord(int word) { return weights.data() + std::ptrdiff_t{word} * width; }

    Shape shape;
    int width; ///< scoreCount(), padded for vector instructions.
    std::vector<float> weights;
    std::vector<float> intercepts;
    bool presenceOnly = false; ///< A word counts as 1 whatever its weight in the document.
    bool logProbabilities = false; ///< Otherwise the scores are margins.
};

class LinearClassifier final : public Classifier {
public:
    explicit LinearClassifier(LinearWeights weights);

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] Margins margins(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] Record save() const override;
    [[nodiscard]] static std::unique_ptr<Classifier> load(const Record& saved, Shape shape);

private:
    void forEachScores(const SparseMatrix& documents, const Work& work,
                       const std::function<void(int document, std::vector<float>& scores)>& take) const;
    [[nodiscard]] Prediction decide(std::vector<float>& scores) const;

    LinearWeights m_model;
};

} // namespace rulewright
