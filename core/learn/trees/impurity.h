#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace rulewright {

enum class Criterion { Gini, Entropy };

/// Scores the ways to split a node of a tree, in constant time for each document that changes sides.
///
/// The purity of a group is Σ count² / size for Gini, and Σ count ln count − size ln size for entropy. The best
/// split has the highest sum of purities. The sums are whole numbers, so equal splits tie exactly.
class Impurity {
public:
    Impurity(Criterion criterion, int documentCount);

    /// What one class adds to the sum of a group.
    [[nodiscard]] std::int64_t term(int count) const { return m_terms[count]; }
    [[nodiscard]] std::int64_t increase(int count, int change) const { return term(count + change) - term(count); }

    [[nodiscard]] double purity(std::int64_t sum, int size) const
    {
        return static_cast<double>(sum) * m_sizes[size].factor - m_sizes[size].offset;
    }

    /// When documents leave a node, the gain of a split that moves none of them can rise. This is the most by which
    /// it does, for each document that the split moves. The arguments are the counts of the classes.
    [[nodiscard]] double greatestDrift(std::span<const int> before, std::span<const int> after) const;

private:
    struct Size {
        double factor = 0.0;
        double offset = 0.0;
    };

    Criterion m_criterion;
    std::vector<std::int64_t> m_terms;
    std::vector<Size> m_sizes;
};

} // namespace rulewright
