#pragma once

#include "core/base/random.h"
#include "core/evolve/problem.h"

namespace rulewright {

/// Where new components come from, and how large a genome may be. The operators are the same for both presets.
class GenePool {
public:
    struct Limits {
        int fewestRules = 0;
        int mostRules = 0;
        int mostConditions = 0;
    };

    [[nodiscard]] static std::unique_ptr<GenePool> of(const Problem& problem);
    virtual ~GenePool() = default;
    Q_DISABLE_COPY_MOVE(GenePool)

    [[nodiscard]] const Limits& limits() const { return m_limits; }
    [[nodiscard]] Gene flipped(const Gene& gene) const;

    [[nodiscard]] virtual int method(Random& random) const = 0;
    [[nodiscard]] virtual Gene condition(Random& random) const = 0;
    [[nodiscard]] virtual Gene withNewThreshold(const Gene& gene, Random& random) const = 0;
    [[nodiscard]] virtual GeneRule rule(Random& random) const = 0;

    /// Member `index` of a first population.
    [[nodiscard]] Genome founder(int index, Random& random) const;
    /// Whether it still has the locked rules of the task's starting set, and each `if` among them its datasets.
    [[nodiscard]] bool keepsLocks(const Genome& genome) const;

protected:
    GenePool(const Problem& problem, int fewestRules);

    [[nodiscard]] const Problem& problem() const { return m_problem; }
    /// One that is known for some training row.
    [[nodiscard]] int feature(Random& random) const { return random.pick(m_features); }

private:
    const Problem& m_problem;
    Limits m_limits;
    std::vector<int> m_features;
    std::optional<Genome> m_start;
    std::vector<GeneRule> m_locked;
};

} // namespace rulewright
