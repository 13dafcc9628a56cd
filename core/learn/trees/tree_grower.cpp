#include "core/learn/trees/tree_grower.h"

#include "core/learn/training_set.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace rulewright {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Posting {
    float weight;
    int document;
    std::uint16_t label;
    std::uint16_t copies;
};

/// The documents of the current node that have one word.
struct Column {
    int word = 0;
    int size = 0; ///< Documents that are still in the node, not counting copies.
    int listed = 0; ///< Postings, including those of documents that have left.
    bool sorted = false;
    std::size_t start = 0;
    /// No split gains more than this plus `size` times the chain's drift.
    double ceiling = unbounded;
};

struct NodeSplit {
    double purity = std::numeric_limits<double>::lowest();
    int column = -1;
    int above = 0; ///< How many of the column's heaviest documents go to the second child.
    int ties = 0;
};

struct Pending {
    int node;
    int depth;
    std::vector<int> documents;
};

class TreeGrower {
public:
    TreeGrower(const TrainingSet& training, std::span<const int> copies, TreeSettings settings, Random random)
        : m_documents(training.documents())
        , m_labels(training.labels())
        , m_copies(copies)
        , m_wordsPerNode(settings.wordsPerNode)
        , m_greatestDepth(settings.depth)
        , m_impurity(settings.criterion, training.size())
        , m_random(random)
        , m_inNode(training.size())
        , m_classCounts(training.shape().classes)
        , m_movedCounts(training.shape().classes)
        , m_columnOfWord(training.shape().words, noColumn)
    {
    }

    Tree grow(const Work& work)
    {
        m_nodes.resize(1);
        m_pending.push_back({0, 0, {}});
        for (int document = 0; document < std::ssize(m_copies); ++document) {
            if (m_copies[document] > 0)
                m_pending.back().documents.push_back(document);
        }
        while (!m_pending.empty()) {
            Pending pending = std::move(m_pending.back());
            m_pending.pop_back();
            m_members = std::move(pending.documents);
            growChain(pending.node, pending.depth, work);
        }
        return {std::move(m_nodes), std::move(m_leaves), std::move(m_shares)};
    }

private:
    static constexpr int noColumn = -1;

    /// Splits the node, then its larger child, and so on down to a leaf.
    void growChain(int node, int depth, const Work& work)
    {
        for (const int document : m_members)
            setMembership(document, true);
        if (!isPure() && depth < m_greatestDepth)
            buildColumns();
        while (!isPure() && depth < m_greatestDepth) {
            work.checkpoint();
            const NodeSplit split = triesAllWords() ? findBestSplit() : findSampledSplit();
            if (split.column == noColumn)
                break;
            m_earlierCounts = m_classCounts;
            node = applySplit(node, ++depth, split);
            if (triesAllWords())
                m_drift += m_impurity.greatestDrift(m_earlierCounts, m_classCounts);
        }

        makeLeaf(node);
        for (const int document : m_members) {
            if (m_inNode[document] != 0)
                setMembership(document, false);
        }
        for (const Column& column : m_columns)
            m_columnOfWord[column.word] = noColumn;
        m_columns.clear();
    }

    void makeLeaf(int node)
    {
        const auto shareOf = [this](int count) { return static_cast<float>(count) / static_cast<float>(m_size); };
        const auto majority = std::ranges::max_element(m_classCounts);
        m_nodes[node].value = shareOf(*majority);
        m_nodes[node].target = static_cast<int>(majority - m_classCounts.begin());
        m_leaves.push_back(node);
        for (int label = 0; label < std::ssize(m_classCounts); ++label) {
            if (m_classCounts[label] > 0)
                m_shares.addCell(label, shareOf(m_classCounts[label]));
        }
        m_shares.endRow();
    }

    void setMembership(int document, bool member)
    {
        int& count = m_classCounts[m_labels[document]];
        const int change = member ? m_copies[document] : -m_copies[document];
        m_sum += m_impurity.increase(count, change);
        count += change;
        m_size += change;
        m_inNode[document] = member ? 1 : 0;
    }

    [[nodiscard]] bool isPure() const { return m_sum == m_impurity.term(m_size); }

    void buildColumns()
    {
        for (const int document : m_members) {
            const SparseRow row = m_documents.row(document);
            for (int cell = 0; cell < row.size; ++cell) {
                int& column = m_columnOfWord[row.columns[cell]];
                if (column == noColumn) {
                    column = static_cast<int>(m_columns.size());
                    m_columns.push_back({.word = row.columns[cell]});
                }
                ++m_columns[column].size;
            }
        }
        std::size_t start = 0;
        for (Column& column : m_columns)
            column.start = std::exchange(start, start + column.size);
        m_postings.resize(std::max(start, m_postings.size()));
        for (const int document : m_members) {
            const SparseRow row = m_documents.row(document);
            for (int cell = 0; cell < row.size; ++cell) {
                Column& column = m_columns[m_columnOfWord[row.columns[cell]]];
                m_postings[column.start + column.listed++] = {row.values[cell], document,
                                                              static_cast<std::uint16_t>(m_labels[document]),
                                                              static_cast<std::uint16_t>(m_copies[document])};
            }
        }
        m_live.resize(m_columns.size());
        std::iota(m_live.begin(), m_live.end(), 0);
        m_drift = 0.0;
    }

    [[nodiscard]] bool triesAllWords() const { return m_wordsPerNode >= std::ssize(m_columnOfWord); }

    /// Most splits send few documents away, so what a word gained at an earlier node bounds what it gains here.
    NodeSplit findBestSplit()
    {
        constexpr double rounding = 1e-5;
        const double unsplit = m_impurity.purity(m_sum, m_size);
        NodeSplit best;
        std::erase_if(m_live, [this](int column) { return m_columns[column].size == 0; });
        for (int hopeless = 0; const int place : m_live) {
            Column& column = m_columns[place];
            const double before = best.purity;
            if (unsplit + column.ceiling + column.size * m_drift < before || column.size <= hopeless)
                continue;
            column.ceiling = tryColumn(place, best) - unsplit - column.size * m_drift + rounding;
            while (best.purity > before && cannotReach(hopeless + 1, best.purity))
                ++hopeless;
        }
        return best;
    }

    NodeSplit findSampledSplit()
    {
        NodeSplit best;
        const auto wordCount = static_cast<int>(m_columnOfWord.size());
        // Words that the node lacks are drawn too, but only counted. The others are shuffled to the front of m_live.
        int taken = 0;
        for (int drawn = 0; taken < std::ssize(m_live) && (drawn < m_wordsPerNode || best.column == noColumn);
             ++drawn) {
            const int left = static_cast<int>(m_live.size()) - taken;
            const int pick = m_random.below(drawn < m_wordsPerNode ? wordCount - drawn : left);
            if (pick >= left)
                continue;
            std::swap(m_live[taken], m_live[taken + pick]);
            if (m_columns[m_live[taken]].size > 0) {
                tryColumn(m_live[taken++], best);
            } else {
                m_live[taken] = m_live.back();
                m_live.pop_back();
            }
        }
        return best;
    }

    /// Whether no word with up to `size` documents can give so pure a split. Purity is convex in what is moved, so
    /// while each class has that many, the best case is that they all are of one class. It assumes single copies.
    [[nodiscard]] bool cannotReach(int size, double purity) const
    {
        return std::ranges::all_of(m_classCounts, [&](int count) {
            if (count <= size)
                return count == 0;
            const std::int64_t staying = m_sum + m_impurity.increase(count, -size);
            return m_impurity.purity(m_impurity.term(size), size) + m_impurity.purity(staying, m_size - size) < purity;
        });
    }

    /// The column's documents that are still in the node, heaviest first.
    std::span<const Posting> postingsOf(Column& column)
    {
        Posting* first = m_postings.data() + column.start;
        if (column.listed > column.size) {
            const Posting* end = std::remove_if(first, first + column.listed, [this](const Posting& posting) {
                return m_inNode[posting.document] == 0;
            });
            column.listed = static_cast<int>(end - first);
        }
        if (!std::exchange(column.sorted, true))
            std::sort(first, first + column.size,
                      [](const Posting& a, const Posting& b) { return a.weight > b.weight; });
        return {first, first + column.size};
    }

    /// Returns the highest purity of any cut through the column.
    double tryColumn(int column, NodeSplit& best)
    {
        const std::span<const Posting> postings = postingsOf(m_columns[column]);
        const auto count = static_cast<int>(postings.size());
        double highest = -unbounded;
        std::int64_t movedSum = 0;
        std::int64_t stayingSum = m_sum;
        for (int above = 1, moved = 0; above <= count; ++above) {
            const Posting& posting = postings[above - 1];
            moved += posting.copies;
            if (moved == m_size)
                break;
            const int movedOfClass =
                std::exchange(m_movedCounts[posting.label], m_movedCounts[posting.label] + posting.copies);
            movedSum += m_impurity.increase(movedOfClass, posting.copies);
            stayingSum += m_impurity.increase(m_classCounts[posting.label] - movedOfClass, -posting.copies);
            const double purity = m_impurity.purity(movedSum, moved) + m_impurity.purity(stayingSum, m_size - moved);
            highest = std::max(highest, purity);
            if (purity < best.purity || (above < count && postings[above].weight == posting.weight))
                continue;
            // Each of several equal splits gets the same chance.
            best.ties = purity > best.purity ? 1 : best.ties + 1;
            if (m_random.below(best.ties) == 0)
                best = {purity, column, above, best.ties};
        }
        for (const Posting& posting : postings)
            m_movedCounts[posting.label] = 0;
        return highest;
    }

    /// Sends the smaller side away to wait, and returns the node of the larger one.
    int applySplit(int node, int childDepth, const NodeSplit& split)
    {
        Column& column = m_columns[split.column];
        const std::span<const Posting> postings = postingsOf(column);
        const float lightestAbove = postings[split.above - 1].weight;
        const float heaviestBelow = split.above < column.size ? postings[split.above].weight : 0.0F;
        const float middle = std::midpoint(heaviestBelow, lightestAbove);
        const auto firstChild = static_cast<int>(m_nodes.size());
        m_nodes[node] = {column.word, middle < lightestAbove ? middle : heaviestBelow, firstChild};
        m_nodes.resize(firstChild + 2);

        std::vector<int> leaving(split.above);
        std::ranges::transform(postings.first(split.above), leaving.begin(), &Posting::document);
        std::ranges::sort(leaving);
        const int copiesAbove = std::transform_reduce(postings.begin(), postings.begin() + split.above, 0, std::plus(),
                                                      std::mem_fn(&Posting::copies));
        const bool aboveLeaves = 2 * copiesAbove <= m_size;
        if (!aboveLeaves) {
            const std::vector<int> above = std::exchange(leaving, {});
            std::erase_if(m_members, [this](int document) { return m_inNode[document] == 0; });
            std::ranges::set_difference(m_members, above, std::back_inserter(leaving));
        }
        for (const int document : leaving) {
            setMembership(document, false);
            const SparseRow row = m_documents.row(document);
            for (int cell = 0; cell < row.size; ++cell) {
                Column& changed = m_columns[m_columnOfWord[row.columns[cell]]];
                --changed.size;
                changed.ceiling = unbounded;
            }
        }
        m_pending.push_back({aboveLeaves ? firstChild + 1 : firstChild, childDepth, std::move(leaving)});
        return aboveLeaves ? firstChild : firstChild + 1;
    }

    const SparseMatrix& m_documents;
    const std::vector<int>& m_labels;
    const std::span<const int> m_copies;
    const int m_wordsPerNode;
    const int m_greatestDepth;
    const Impurity m_impurity;
    Random m_random;
    std::vector<TreeNode> m_nodes;
    std::vector<int> m_leaves;
    SparseMatrix m_shares;
    std::vector<Pending> m_pending;

    // The current node.
    std::vector<int> m_members; ///< Rising, and including documents that have left.
    std::vector<char> m_inNode;
    std::vector<int> m_classCounts;
    std::vector<int> m_earlierCounts;
    double m_drift = 0.0; ///< Impurity::greatestDrift(), summed down the chain.
    std::vector<int> m_movedCounts;
    int m_size = 0;
    std::int64_t m_sum = 0;
    std::vector<int> m_columnOfWord;
    std::vector<Column> m_columns;
    std::vector<int> m_live; ///< Columns that were not yet found empty.
    std::vector<Posting> m_postings;
};

} // namespace

Tree growTree(const TrainingSet& training, std::span<const int> copies, TreeSettings settings, Random random,
              const Work& work)
{
    return TreeGrower(training, copies, settings, random).grow(work);
}

} // namespace rulewright
