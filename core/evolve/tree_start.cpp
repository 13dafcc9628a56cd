#include "core/evolve/tree_start.h"

namespace rulewright {
namespace {

class ActionTree {
public:
    ActionTree(const SelectorProblem& problem, std::span<const float> weights, double featureShare, Random& random)
        : m_problem(problem)
        , m_weights(weights)
        , m_featureShare(featureShare)
        , m_random(random)
        , m_leafOf(weights.size())
    {
        std::ranges::transform(weights, m_leafOf.begin(), [](float weight) { return weight > 0 ? 0 : -1; });
        addLeaf(0);
    }

    Genome grow() &&
    {
        Genome genome = asRules();
        while (genome.size() < m_problem.settings().mostRules) {
            const auto best = static_cast<int>(std::ranges::max_element(m_nodes, {}, &Node::gain) - m_nodes.begin());
            if (std::exchange(m_nodes[best].gain, 0.0) <= m_problem.conditionPrice())
                break;
            split(best);
            if (mostConditions(0) <= m_problem.settings().mostConditions) {
                genome = asRules();
            } else {
                m_nodes[best].firstChild = 0;
                m_nodes.back().gain = m_nodes[m_nodes.size() - 2].gain = 0.0;
            }
        }
        return genome;
    }

private:
    struct Node {
        int action = 0;
        std::uint64_t computed = 0; ///< The feature steps on the way to it.
        double gain = 0.0; ///< Of its best split, until that is made.
        int feature = 0;
        std::vector<double> gap; ///< The values on either side of that split.
        int firstChild = 0; ///< The one below the threshold. The other follows it.
    };

    void addTo(std::vector<float>& sums, int row) const
    {
        const float* losses = m_problem.losses().row(row);
        const float weight = m_weights[row];
        for (std::size_t action = 0; action < sums.size(); ++action)
            sums[action] += weight * losses[action];
    }

    void addLeaf(std::uint64_t computed)
    {
        const auto leaf = static_cast<int>(m_nodes.size());
        std::vector<float> totals = m_problem.actionPrices();
        int size = 0;
        for (int row = 0; row < std::ssize(m_leafOf); ++row) {
            if (m_leafOf[row] == leaf) {
                addTo(totals, row);
                ++size;
            }
        }
        m_nodes.push_back({static_cast<int>(std::ranges::min_element(totals) - totals.begin()), computed});
        for (int feature = 0;
             feature < std::ssize(m_problem.repertoire().subjects) && size >= 2 * m_problem.fewestRows(); ++feature) {
            if (m_random.uniform() < m_featureShare)
                trySplits(leaf, size, totals, feature);
        }
    }

    /// At some thirty places. Local search finds the exact one later.
    void trySplits(int leaf, int size, const std::vector<float>& totals, int feature)
    {
        const int stride = size / 32 + 1;
        Node& node = m_nodes[leaf];
        std::uint64_t computed = node.computed;
        const double unsplit = totals[node.action]
            - m_problem.priceOfComputing(feature, computed) * size / static_cast<double>(m_leafOf.size());
        const std::vector<float>& prices = m_problem.actionPrices();
        const std::vector<double>& values = m_problem.masks().valuesOf(feature);
        std::vector<float> below(totals.size());
        int count = 0;
        int next = m_problem.fewestRows();
        double last = 0.0;
        for (std::size_t place = 0; const int row : m_problem.masks().risingRows(feature)) {
            const double value = values[place++];
            if (m_leafOf[row] != leaf)
                continue;
            if (count >= next && size - count >= m_problem.fewestRows() && value > last) {
                next = count + stride;
                float left = std::numeric_limits<float>::max();
                float right = left;
                for (std::size_t action = 0; action < below.size(); ++action) {
                    left = std::min(left, below[action] + prices[action]);
                    right = std::min(right, totals[action] - below[action]);
                }
                if (const double gain = unsplit - left - right; gain > node.gain)
                    node = {node.action, node.computed, gain, feature, {last, value}};
            }
            addTo(below, row);
            ++count;
            last = value;
        }
    }

    void split(int parent)
    {
        const auto first = static_cast<int>(m_nodes.size());
        Node& node = m_nodes[parent];
        node.firstChild = first;
        const std::vector<int>& rising = m_problem.masks().risingRows(node.feature);
        for (const int row : std::span(rising).first(geneOf(node, Comparison::Below).passing))
            m_leafOf[row] = m_leafOf[row] == parent ? first : m_leafOf[row];
        std::ranges::replace(m_leafOf, parent, first + 1);
        std::uint64_t computed = node.computed;
        std::ignore = m_problem.priceOfComputing(node.feature, computed);
        addLeaf(computed);
        addLeaf(computed);
    }

    [[nodiscard]] Gene geneOf(const Node& node, Comparison comparison) const
    {
        return m_problem.masks().gene(node.feature, comparison, thresholdsBetween(node.gap).front());
    }

    /// Only the side that is written first needs the split's condition, so that is the simpler side.
    [[nodiscard]] int mostConditions(int node) const
    {
        const int first = m_nodes[node].firstChild;
        if (first == 0)
            return 0;
        const auto [simpler, harder] = std::minmax({mostConditions(first), mostConditions(first + 1)});
        return std::max(simpler + 1, harder);
    }

    void write(int index, GeneRule path, Genome& genome) const
    {
        const Node& node = m_nodes[index];
        if (node.firstChild == 0) {
            path.method = node.action;
            genome.rules.push_back(path);
            return;
        }
        const int simpler = mostConditions(node.firstChild) <= mostConditions(node.firstChild + 1) ? 0 : 1;
        GeneRule narrower = path;
        narrower.genes[narrower.size++] = geneOf(node, simpler == 0 ? Comparison::Below : Comparison::Above);
        write(node.firstChild + simpler, narrower, genome);
        write(node.firstChild + 1 - simpler, path, genome);
    }

    [[nodiscard]] Genome asRules() const
    {
        Genome genome;
        genome.rules.clear();
        write(0, {}, genome);
        return genome;
    }

    const SelectorProblem& m_problem;
    const std::span<const float> m_weights;
    const double m_featureShare;
    Random& m_random;
    std::vector<int> m_leafOf;
    std::vector<Node> m_nodes;
};

} // namespace

Genome rulesOfATree(const SelectorProblem& problem, std::span<const float> weights, double featureShare, Random& random)
{
    return ActionTree(problem, weights, featureShare, random).grow();
}

} // namespace rulewright
