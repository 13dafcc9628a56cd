#include "core/learn/trees/regression_forest.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <cmath>

namespace rulewright {
namespace {

void addTo(float* sums, const float* values, int count, float factor = 1.0F)
{
    for (int at = 0; at < count; ++at)
        sums[at] += factor * values[at];
}

} // namespace

class RegressionForest::Grower {
public:
    Grower(std::span<const FeatureColumn> columns, const DenseMatrix& targets, const ForestSettings& settings,
           int index)
        : m_columns(columns)
        , m_targets(targets.view())
        , m_settings(settings)
        , m_random(settings.seed, index)
        , m_total(targets.columns)
        , m_left(targets.columns)
    {
    }

    Tree grow(const Work& work) &&
    {
        constexpr double sampledShare = 0.8;
        Tree tree{std::vector<int>(m_columns.front().size()),
                  m_random.permutation(m_targets.rows),
                  {},
                  std::vector<double>(m_columns.size())};
        if (m_settings.isExtremelyRandom)
            tree.sample.resize(static_cast<std::size_t>(std::ceil(sampledShare * m_targets.rows)));
        else
            std::ranges::generate(tree.sample, [&] { return m_random.below(m_targets.rows); });
        std::vector<int> all(tree.leafOf.size());
        std::iota(all.begin(), all.end(), 0);

        // Each node is a stretch of the sample, and one of all rows.
        std::vector<std::array<std::span<int>, 2>> waiting{{tree.sample, all}};
        while (!waiting.empty()) {
            work.checkpoint();
            const auto [sample, rows] = waiting.back();
            waiting.pop_back();
            const Split split = bestSplit(sample);
            if (split.gain <= 0) {
                for (const int row : rows)
                    tree.leafOf[row] = static_cast<int>(tree.leafSizes.size());
                tree.leafSizes.push_back(static_cast<int>(sample.size()));
                continue;
            }
            tree.gains[split.feature] += split.gain;
            const auto isBelow = [&](int row) { return m_columns[split.feature][row] < split.threshold; };
            const auto sampled = std::partition(sample.begin(), sample.end(), isBelow) - sample.begin();
            const auto placed = std::partition(rows.begin(), rows.end(), isBelow) - rows.begin();
            waiting.push_back({sample.first(sampled), rows.first(placed)});
            waiting.push_back({sample.subspan(sampled), rows.subspan(placed)});
        }
        return tree;
    }

private:
    struct Split {
        double gain = 0.0;
        int feature = 0;
        double threshold = 0.0;
    };

    Split bestSplit(std::span<const int> sample)
    {
        constexpr double fewestTried = 8.0;
        Split best;
        if (std::ssize(sample) < std::ptrdiff_t{2} * m_settings.leastLeaf)
            return best;
        std::ranges::fill(m_total, 0.0F);
        for (const int row : sample)
            addTo(m_total.data(), m_targets.row(row), m_targets.columns);
        const auto features = static_cast<int>(m_columns.size());
        for (auto left = static_cast<int>(std::max(m_settings.featureShare * features, fewestTried)); left > 0;
             --left) {
            std::ranges::fill(m_left, 0.0F);
            const int feature = m_random.below(features);
            const Split split =
                m_settings.isExtremelyRandom ? randomSplit(feature, sample) : exactSplit(feature, sample);
            best = split.gain > best.gain ? split : best;
        }
        return best;
    }

    Split randomSplit(int feature, std::span<const int> sample)
    {
        const FeatureColumn& column = m_columns[feature];
        const double threshold = column[sample[m_random.below(static_cast<int>(sample.size()))]];
        m_below.resize(sample.size());
        int below = 0;
        for (const int row : sample) { // Without a branch, which would go either way at random.
            m_below[below] = row;
            below += column[row] < threshold ? 1 : 0;
        }
        for (const int row : std::span(m_below).first(below))
            addTo(m_left.data(), m_targets.row(row), m_targets.columns);
        return {gainWith(below, sample.size()), feature, threshold};
    }

    Split exactSplit(int feature, std::span<const int> sample)
    {
        m_sorted.clear();
        for (const int row : sample) {
            if (const double value = m_columns[feature][row]; !std::isnan(value))
                m_sorted.emplace_back(value, row);
        }
        std::ranges::sort(m_sorted);
        Split best{.feature = feature};
        for (int below = 1; below < std::ssize(m_sorted); ++below) {
            addTo(m_left.data(), m_targets.row(m_sorted[below - 1].second), m_targets.columns);
            const double threshold = std::midpoint(m_sorted[below - 1].first, m_sorted[below].first);
            if (const double gain = threshold > m_sorted[below - 1].first ? gainWith(below, sample.size()) : 0.0;
                gain > best.gain)
                best = {gain, feature, threshold};
        }
        return best;
    }

    [[nodiscard]] double gainWith(int below, std::size_t all) const
    {
        constexpr double rounding = 1e-9;
        const auto left = static_cast<float>(below);
        const auto right = static_cast<float>(all) - left;
        if (std::min(left, right) < static_cast<float>(m_settings.leastLeaf))
            return 0.0;
        const float share = left / (left + right);
        float squares = 0.0F;
        for (std::size_t target = 0; target < m_total.size(); ++target)
            squares += (m_left[target] - share * m_total[target]) * (m_left[target] - share * m_total[target]);
        return squares / (share * right) - rounding;
    }

    const std::span<const FeatureColumn> m_columns;
    const ConstView m_targets;
    const ForestSettings& m_settings;
    Random m_random;
    std::vector<float> m_total;
    std::vector<float> m_left;
    std::vector<int> m_below;
    std::vector<std::pair<double, int>> m_sorted;
};

RegressionForest::RegressionForest(std::span<const FeatureColumn> columns, const DenseMatrix& targets,
                                   const ForestSettings& settings, const Work& work)
    : m_trees(settings.trees)
{
    parallelFor(settings.trees, work,
                [&](int tree) { m_trees[tree] = Grower(columns, targets, settings, tree).grow(work); });
}

DenseMatrix RegressionForest::smooth(const DenseMatrix& values, Trees trees) const
{
    DenseMatrix sums(static_cast<int>(m_trees.front().leafOf.size()), values.columns);
    std::vector<float> counts(sums.rows);
    for (const Tree& tree : m_trees) {
        DenseMatrix means(static_cast<int>(tree.leafSizes.size()), values.columns);
        std::vector<bool> isLeftOut(sums.rows, true);
        for (const int row : tree.sample) {
            const int leaf = tree.leafOf[row];
            addTo(means.view().row(leaf), values.view().row(row), values.columns,
                  1 / static_cast<float>(tree.leafSizes[leaf]));
            isLeftOut[row] = false;
        }
        for (int row = 0; row < sums.rows; ++row) {
            if (trees == Trees::All || isLeftOut[row]) {
                addTo(sums.view().row(row), means.view().row(tree.leafOf[row]), values.columns);
                ++counts[row];
            }
        }
    }
    for (std::size_t at = 0; at < sums.values.size(); ++at)
        sums.values[at] /= std::max(counts[at / values.columns], 1.0F);
    return sums;
}

std::vector<float> RegressionForest::spread(std::span<const float> weights) const
{
    std::vector<float> spread(weights.size());
    for (const Tree& tree : m_trees) {
        std::vector<float> ofLeaf(tree.leafSizes.size());
        for (std::size_t row = 0; row < weights.size(); ++row)
            ofLeaf[tree.leafOf[row]] += weights[row];
        for (std::size_t leaf = 0; leaf < ofLeaf.size(); ++leaf)
            ofLeaf[leaf] /= static_cast<float>(tree.leafSizes[leaf] * m_trees.size());
        for (const int row : tree.sample)
            spread[row] += ofLeaf[tree.leafOf[row]];
    }
    return spread;
}

std::vector<double> RegressionForest::importances() const
{
    std::vector<double> sums(m_trees.front().gains.size());
    for (const Tree& tree : m_trees)
        std::ranges::transform(sums, tree.gains, sums.begin(), std::plus());
    return sums;
}

} // namespace rulewright
