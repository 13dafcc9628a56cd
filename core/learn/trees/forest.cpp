#include "core/base/parallel.h"
#include "core/learn/training_set.h"
#include "core/learn/trees/tree_methods.h"

#include <algorithm>
#include <cmath>

namespace rulewright {
namespace {

constexpr int treeCount = 200;

/// Averages the class shares of the leaves that a document reaches.
class ForestClassifier final : public Classifier {
public:
    /// A leaf's target is its row of `shares`, and a split's is a place among all the nodes.
    ForestClassifier(std::vector<TreeNode> nodes, std::vector<int> roots, SparseMatrix shares)
        : m_nodes(std::move(nodes))
        , m_roots(std::move(roots))
        , m_shares(std::move(shares))
    {
    }

    [[nodiscard]] std::vector<Predictions> predict(const SparseMatrix& documents, const Work& work) const override
    {
        Predictions predictions(documents.rowCount());
        withWorkers(documents.rowCount(), work, [&](WorkItems& items) {
            std::vector<float> weightOfWord(documents.columnCount());
            std::vector<float> votes;
            std::vector<int> descending;
            while (const auto document = items.next()) {
                const SparseRow row = documents.row(*document);
                for (int cell = 0; cell < row.size; ++cell)
                    weightOfWord[row.columns[cell]] = row.values[cell];
                predictions[*document] = vote(weightOfWord, votes, descending);
                for (int cell = 0; cell < row.size; ++cell)
                    weightOfWord[row.columns[cell]] = 0.0F;
            }
        });
        return {std::move(predictions)};
    }

    [[nodiscard]] Record save() const override
    {
        Record record = saveNodes(m_nodes);
        record.put("roots", m_roots);
        record.put("shares", m_shares.save());
        return record;
    }

    static std::unique_ptr<Classifier> load(const Record& saved, Shape shape)
    {
        SparseMatrix shares = SparseMatrix::load(saved.record("shares"), shape.classes);
        std::vector<TreeNode> nodes = loadNodes(saved, shape.words, shares.rowCount());
        std::vector<int> roots = saved.integers("roots", Record::anyCount, 0, static_cast<int>(nodes.size()) - 1);
        Record::require(!roots.empty());
        return std::make_unique<ForestClassifier>(std::move(nodes), std::move(roots), std::move(shares));
    }

private:
    [[nodiscard]] Prediction vote(const std::vector<float>& weightOfWord, std::vector<float>& votes,
                                  std::vector<int>& descending) const
    {
        votes.assign(m_shares.columnCount(), 0.0F);
        // All trees descend a level at a time, so that none waits for its next node to load.
        for (descending = m_roots; !descending.empty();) {
            std::size_t kept = 0;
            for (const int place : descending) {
                const TreeNode& node = m_nodes[place];
                if (node.word != TreeNode::leaf) {
                    descending[kept++] = node.target + (weightOfWord[node.word] > node.value ? 1 : 0);
                    continue;
                }
                const SparseRow shares = m_shares.row(node.target);
                for (int cell = 0; cell < shares.size; ++cell)
                    votes[shares.columns[cell]] += shares.values[cell];
            }
            descending.resize(kept);
        }
        const auto winner = std::ranges::max_element(votes);
        return {static_cast<int>(winner - votes.begin()),
                std::clamp(*winner / static_cast<float>(m_roots.size()), 0.0F, 1.0F)};
    }

    std::vector<TreeNode> m_nodes;
    std::vector<int> m_roots;
    SparseMatrix m_shares;
};

Fit fitForest(const TrainingSet& training, TreeSettings settings, const Work& work)
{
    settings.wordsPerNode = std::max(1, static_cast<int>(std::sqrt(training.shape().words)));
    std::vector<Tree> trees(treeCount);
    parallelFor(treeCount, work, [&](int tree) {
        Random random(training.seed(), tree);
        std::vector<int> copies(training.size());
        for (int draw = 0; draw < training.size(); ++draw)
            ++copies[random.below(training.size())];
        trees[tree] = growTree(training, copies, settings, random, work);
    });

    std::vector<TreeNode> nodes;
    std::vector<int> roots;
    SparseMatrix shares(training.shape().classes);
    for (Tree& tree : trees) {
        roots.push_back(static_cast<int>(nodes.size()));
        for (TreeNode& node : tree.nodes)
            node.target += roots.back();
        for (int leaf = 0; leaf < std::ssize(tree.leaves); ++leaf) {
            tree.nodes[tree.leaves[leaf]].target = shares.rowCount();
            shares.addRow(tree.shares.row(leaf));
        }
        nodes.insert(nodes.end(), tree.nodes.begin(), tree.nodes.end());
        tree.nodes = std::vector<TreeNode>();
    }
    return {std::make_unique<ForestClassifier>(std::move(nodes), std::move(roots), std::move(shares))};
}

} // namespace

std::shared_ptr<const Learner> forestLearner(Criterion criterion, int depth)
{
    const auto fit = [=](const TrainingSet& training, std::span<const double>, const Work& work) {
        return fitForest(training, {.criterion = criterion, .depth = depth}, work);
    };
    const auto footprint = [=](const Workload& work) {
        // A tree on words is a few long chains, whose leaves hold many classes.
        const double leaves = std::min(
            {0.4 * work.documents, std::exp2(depth), 3 * std::pow(depth, 1.5) * std::log2(work.documents + 1)});
        const double trees = treeCount * leaves * (40 + 8 * std::sqrt(work.classes));
        return Footprint{trees, trees, bytesToGrowTree(work)};
    };
    return std::make_shared<Learner>(Learner{fit, ForestClassifier::load, footprint, secondsPerCell(6e-6), 60});
}

} // namespace rulewright
