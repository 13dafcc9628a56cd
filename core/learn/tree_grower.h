#pragma once

#include "core/learn/impurity.h"
#include "core/learn/tree.h"

namespace rulewright {

struct TreeSettings {
    Criterion criterion = Criterion::Gini;
    /// How many words of the whole vocabulary each node draws. It draws on until one of them can split it.
    int wordsPerNode = 0;
};

/// Grows a CART tree (Breiman and others, 1984) until every leaf is pure or cannot be split.
///
/// A split on a word usually takes a few documents off a large node. The larger side therefore inherits its parent's
/// lists of documents by word, and only the smaller side builds its own.
[[nodiscard]] std::vector<TreeNode> growTree(const TrainingSet& training, TreeSettings settings, const Work& work);

} // namespace rulewright
