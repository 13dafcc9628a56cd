#pragma once

#include "core/learn/classifier.h"

namespace rulewright {

struct TreeNode {
    static constexpr int leaf = -1;

    int word = leaf;
    /// A split's threshold, or the share of a leaf's documents that have its label.
    float value = 0.0F;
    /// A leaf's label, or a split's child for weights up to the threshold. The other child follows that one.
    int target = 0;
};

[[nodiscard]] Record saveNodes(const std::vector<TreeNode>& nodes);
/// Checks that every way down ends in a leaf, whose target is below `leafTargets`.
[[nodiscard]] std::vector<TreeNode> loadNodes(const Record& saved, int wordCount, int leafTargets);

/// A decision tree whose root is its first node. Children come after their parent.
class TreeClassifier final : public Classifier {
public:
    explicit TreeClassifier(std::vector<TreeNode> nodes);

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override;
    [[nodiscard]] Record save() const override;
    [[nodiscard]] static std::unique_ptr<Classifier> load(const Record& saved, Shape shape);

private:
    std::vector<TreeNode> m_nodes;
};

} // namespace rulewright
