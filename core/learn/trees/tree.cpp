#include "core/learn/trees/tree.h"

#include "core/base/parallel.h"

namespace rulewright {
namespace {

/// A tree on text is mostly long chains of "the word is absent". A document skips along one to its first word there.
class Chains {
public:
    Chains(const std::vector<TreeNode>& nodes, int wordCount)
        : m_nodes(nodes)
        , m_chainOfNode(nodes.size())
        , m_ends{0}
    {
        SparseMatrix wordOfNode(wordCount);
        for (int index = 0; index < std::ssize(nodes); ++index) {
            const TreeNode& node = nodes[index];
            if (node.word == TreeNode::leaf) {
                m_ends[m_chainOfNode[index]] = index;
            } else {
                m_chainOfNode[node.target] = m_chainOfNode[index];
                m_chainOfNode[node.target + 1] = static_cast<int>(m_ends.size());
                m_ends.push_back(0);
                wordOfNode.addCell(node.word, node.value);
            }
            wordOfNode.endRow();
        }
        m_splitsOfWord = wordOfNode.transposed();
    }

    [[nodiscard]] const TreeNode& leafOf(const SparseRow& document, std::vector<int>& exits) const
    {
        exits.clear();
        for (int cell = 0; cell < document.size; ++cell) {
            const SparseRow splits = m_splitsOfWord.row(document.columns[cell]);
            for (int split = 0; split < splits.size; ++split) {
                if (document.values[cell] > splits.values[split])
                    exits.push_back(splits.columns[split]);
            }
        }
        for (int chain = 0;;) {
            int exit = m_ends[chain];
            for (const int node : exits)
                exit = m_chainOfNode[node] == chain ? std::min(exit, node) : exit;
            if (exit == m_ends[chain])
                return m_nodes[exit];
            chain = m_chainOfNode[m_nodes[exit].target + 1];
        }
    }

private:
    const std::vector<TreeNode>& m_nodes;
    std::vector<int> m_chainOfNode;
    std::vector<int> m_ends; ///< The leaf of each chain.
    SparseMatrix m_splitsOfWord;
};

} // namespace

TreeClassifier::TreeClassifier(std::vector<TreeNode> nodes)
    : m_nodes(std::move(nodes))
{
}

std::vector<Predictions> TreeClassifier::predict(const SparseMatrix& documents, const Work& work) const
{
    const Chains chains(m_nodes, documents.columnCount());
    Predictions predictions(documents.rowCount());
    withWorkers(documents.rowCount(), work, [&](WorkItems& items) {
        std::vector<int> exits;
        while (const auto document = items.next()) {
            const TreeNode& leaf = chains.leafOf(documents.row(*document), exits);
            predictions[*document] = {leaf.target, leaf.value};
        }
    });
    return {std::move(predictions)};
}

Record saveNodes(const std::vector<TreeNode>& nodes)
{
    std::vector<int> words;
    std::vector<float> values;
    std::vector<int> targets;
    for (const TreeNode& node : nodes) {
        words.push_back(node.word);
        values.push_back(node.value);
        targets.push_back(node.target);
    }
    Record record;
    record.put("words", words);
    record.put("values", values);
    record.put("targets", targets);
    return record;
}

std::vector<TreeNode> loadNodes(const Record& saved, int wordCount, int leafTargets)
{
    const std::vector<int> words = saved.integers("words", Record::anyCount, TreeNode::leaf, wordCount - 1);
    const auto count = static_cast<int>(words.size());
    const std::vector<float> values = saved.numbers("values", count);
    const std::vector<int> targets = saved.integers("targets", count, 0, std::max(count, leafTargets));
    std::vector<TreeNode> nodes;
    for (int index = 0; index < count; ++index) {
        const TreeNode& node = nodes.emplace_back(TreeNode{words[index], values[index], targets[index]});
        Record::require(node.word == TreeNode::leaf ? node.target < leafTargets
                                                    : index < node.target && node.target < count - 1);
    }
    return nodes;
}

Record TreeClassifier::save() const
{
    return saveNodes(m_nodes);
}

std::unique_ptr<Classifier> TreeClassifier::load(const Record& saved, Shape shape)
{
    std::vector<TreeNode> nodes = loadNodes(saved, shape.words, shape.classes);
    std::size_t reached = 1;
    std::vector<bool> hasParent(nodes.size());
    for (const TreeNode& node : nodes) {
        if (node.word == TreeNode::leaf)
            continue;
        Record::require(node.target % 2 == 1 && !hasParent[node.target]);
        hasParent[node.target] = true;
        reached += 2;
    }
    Record::require(reached == nodes.size());
    return std::make_unique<TreeClassifier>(std::move(nodes));
}

} // namespace rulewright
