#pragma once

#include "core/base/random.h"
#include "core/learn/trees/impurity.h"
#include "core/learn/trees/tree.h"
#include "core/learn/workload.h"

namespace rulewright {

struct TreeSettings {
    Criterion criterion = Criterion::Gini;
    /// How many words of the whole vocabulary each node draws. It draws on until one of them can split it.
    int wordsPerNode = std::numeric_limits<int>::max();
    int depth = std::numeric_limits<int>::max();
};

struct Tree {
    std::vector<TreeNode> nodes;
    std::vector<int> leaves; ///< Places in `nodes`.
    SparseMatrix shares; ///< Of each class, in each of those leaves.
};

[[nodiscard]] inline double bytesToGrowTree(const Workload& work)
{
    return 16 * work.cells + 150 * work.documents + 40 * work.words;
}

/// Grows a CART tree (Breiman and others, 1984) on so many `copies` of each document, until every leaf is pure,
/// cannot be split or is at the greatest depth.
///
/// A split on a word usually takes a few documents off a large node. The larger side therefore inherits its parent's
/// lists of documents by word, and only the smaller side builds its own.
[[nodiscard]] Tree growTree(const TrainingSet& training, std::span<const int> copies, TreeSettings settings,
                            Random random, const Work& work);

} // namespace rulewright
