#include "core/evolve/gene_pool.h"

#include "core/base/error.h"
#include "core/pool/pool.h"

#include <bit>
#include <cmath>

namespace rulewright {
namespace {

Comparison anyComparison(Random& random)
{
    return static_cast<Comparison>(random.below(2));
}

/// The thesis draws everything blindly (Algorithms 2 and 3).
class ThesisPool final : public GenePool {
public:
    explicit ThesisPool(const Problem& problem)
        : GenePool(problem, 2)
    {
        QStringList names;
        for (int method = 0; method < problem.table().methods.size(); ++method) {
            const QString family = methodFamily(problem.table().methods[method]);
            if (!names.contains(family))
                names.append(family);
            m_families.resize(names.size());
            m_families[names.indexOf(family)].push_back(method);
        }
    }

    [[nodiscard]] int method(Random& random) const override { return random.pick(random.pick(m_families)); }

    [[nodiscard]] Gene condition(Random& random) const override
    {
        const auto drawn = static_cast<std::uint16_t>(feature(random));
        return withNewThreshold({.feature = drawn, .comparison = anyComparison(random)}, random);
    }

    [[nodiscard]] Gene withNewThreshold(const Gene& gene, Random& random) const override
    {
        const std::vector<double>& values = problem().masks().valuesOf(gene.feature);
        const double value = std::lerp(std::min(values.front(), 0.0), values.back(), random.uniform());
        const double reach = std::max({-values.front(), values.back(), std::numeric_limits<double>::min()});
        const int lastPlace = static_cast<int>(std::floor(std::log10(reach))) + 1 - problem().settings().digits;
        return problem().masks().gene(gene.feature, gene.comparison, roundedAt(value, lastPlace));
    }

    [[nodiscard]] GeneRule rule(Random& random) const override
    {
        GeneRule made{.method = method(random)};
        for (int left = 1 + random.below(limits().mostConditions); left > 0; --left)
            made.genes[made.size++] = condition(random);
        return made;
    }

private:
    std::vector<std::vector<int>> m_families;
};

/// Thresholds lie between observed values, and a new rule is built around one row, with a method that suits it.
class RobustPool final : public GenePool {
public:
    explicit RobustPool(const Problem& problem)
        : GenePool(problem, 0)
    {
        for (int feature = 0; feature < std::ssize(problem.repertoire().subjects); ++feature)
            m_thresholds.push_back(thresholdsBetween(problem.masks().valuesOf(feature)));
        for (int place = 0; place < std::ssize(problem.rows()); ++place)
            m_winners.push_back(problem.actionsThatSuit(place));
    }

    [[nodiscard]] int method(Random& random) const override
    {
        // Mostly a method that wins somewhere. But one that is always a close second must have its chance.
        return random.below(4) > 0 ? random.pick(random.pick(m_winners))
                                   : random.below(static_cast<int>(problem().repertoire().actions.size()));
    }

    [[nodiscard]] Gene condition(Random& random) const override
    {
        const int drawn = feature(random);
        const double threshold = random.pick(m_thresholds[drawn]);
        return problem().masks().gene(drawn, anyComparison(random), threshold);
    }

    /// Small moves are the likeliest.
    [[nodiscard]] Gene withNewThreshold(const Gene& gene, Random& random) const override
    {
        const std::vector<double>& thresholds = m_thresholds[gene.feature];
        const auto count = static_cast<int>(thresholds.size());
        const int distance = 1 + random.below(1 << random.below(static_cast<int>(std::bit_width(thresholds.size()))));
        const auto place = static_cast<int>(std::ranges::lower_bound(thresholds, gene.threshold) - thresholds.begin());
        const int moved = std::clamp(place + (random.below(2) == 0 ? -distance : distance), 0, count - 1);
        return problem().masks().gene(gene.feature, gene.comparison, thresholds[moved]);
    }

    [[nodiscard]] GeneRule rule(Random& random) const override
    {
        const int row = random.below(static_cast<int>(m_winners.size()));
        const TableRow& values = problem().table().rows[problem().rows()[row]];
        GeneRule made{.method = random.pick(m_winners[row])};
        for (int left = 1 + random.below(limits().mostConditions); left > 0; --left) {
            const Gene gene = condition(random);
            made.genes[made.size++] =
                passes(problem().repertoire().subjects[gene.feature].valueIn(values), gene.comparison, gene.threshold)
                ? gene
                : flipped(gene);
        }
        return made;
    }

private:
    std::vector<std::vector<double>> m_thresholds;
    std::vector<std::vector<int>> m_winners; ///< The best methods of each training row.
};

} // namespace

std::unique_ptr<GenePool> GenePool::of(const Problem& problem)
{
    if (problem.settings().preset == Preset::Thesis)
        return std::make_unique<ThesisPool>(problem);
    return std::make_unique<RobustPool>(problem);
}

GenePool::GenePool(const Problem& problem, int fewestRules)
    : m_problem(problem)
    , m_limits{std::min(fewestRules, problem.settings().mostRules), problem.settings().mostRules,
               problem.settings().mostConditions}
{
    for (int feature = 0; feature < std::ssize(problem.repertoire().subjects); ++feature) {
        if (!problem.masks().valuesOf(feature).empty())
            m_features.push_back(feature);
    }
    if (m_features.empty())
        throw Error(Tr::tr("No meta-feature is known for any training row, so there is nothing for rules to look at."));
    if (const std::optional<RuleSet>& start = problem.task().start) {
        m_start = problem.encode(*start);
        std::ranges::copy_if(m_start->all(), std::back_inserter(m_locked), &GeneRule::locked);
        m_limits.fewestRules = std::min(m_limits.fewestRules, m_start->size());
        m_limits.mostRules =
            std::max({m_limits.mostRules, m_start->size(), std::min(m_start->size() + 1, Genome::usualRules)});
    }
}

Gene GenePool::flipped(const Gene& gene) const
{
    const Comparison other = gene.comparison == Comparison::Below ? Comparison::Above : Comparison::Below;
    return m_problem.masks().gene(gene.feature, other, gene.threshold);
}

Genome GenePool::founder(int index, Random& random) const
{
    if (m_start && index == 0)
        return *m_start;
    Genome genome;
    // The robust preset must never end below the plainest answer, so it starts with it.
    const bool plainest = m_problem.settings().preset != Preset::Thesis && index == 1;
    genome[0].method = plainest ? m_problem.singleBest() : method(random);
    for (const GeneRule& locked : m_locked) {
        if (locked.size == 0)
            genome[genome.size()] = locked;
        else
            genome.insert(genome.size(), locked);
    }
    const int lockedRules = genome.size();
    const int size = plainest ? 0 : m_limits.fewestRules + random.below(m_limits.mostRules - m_limits.fewestRules + 1);
    while (genome.size() < size) {
        const GeneRule added = rule(random);
        genome.insert(lockedRules + random.below(genome.size() - lockedRules + 1), added);
    }
    return genome;
}

bool GenePool::keepsLocks(const Genome& genome) const
{
    if (m_locked.empty())
        return true;
    // Any new or changed rule above a locked one could take datasets from it. Those that stood there may stay or go.
    const auto lockedIn = [](const Genome& each) { return std::ranges::count(each.all(), true, &GeneRule::locked); };
    const bool locksElse = m_locked.back().size == 0;
    if (lockedIn(genome) != lockedIn(*m_start) || (locksElse && genome.all().back() != m_locked.back()))
        return false;
    auto given = m_start->all().begin();
    auto waiting = std::ssize(m_locked) - (locksElse ? 1 : 0);
    for (auto coded = genome.all().begin(); waiting > 0; ++coded, ++given) {
        given = std::find_if(given, m_start->all().end(),
                             [&](const GeneRule& other) { return other.locked || other == *coded; });
        if (*given != *coded)
            return false;
        waiting -= coded->locked ? 1 : 0;
    }
    return true;
}

} // namespace rulewright
