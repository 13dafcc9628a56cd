#include "core/evolve/operators.h"

#include <numeric>

namespace rulewright {
namespace {

/// Draws the numbers below a count, each at most once.
class Urn {
public:
    Urn(int count, Random& random)
        : m_left(count)
        , m_random(random)
    {
        std::iota(m_numbers.begin(), m_numbers.end(), 0);
    }

    int draw()
    {
        const int place = m_random.below(m_left--);
        return std::exchange(m_numbers[place], m_numbers[m_left]);
    }

private:
    std::array<std::uint8_t, Genome::mostRules + 1> m_numbers{};
    int m_left;
    Random& m_random;
};

int upToHalf(int count, Random& random)
{
    return 1 + random.below(std::max(1, count / 2));
}

/// Calls `change` with from 1 to half of the numbers below `count`.
template <typename Change>
void forUpToHalf(int count, Random& random, const Change& change)
{
    Urn urn(count, random);
    for (int left = count > 0 ? upToHalf(count, random) : 0; left > 0; --left)
        change(urn.draw());
}

int crossBlocks(Genome& first, Genome& second, Random& random)
{
    const int shorter = std::min(first.size(), second.size());
    const int cut = shorter == 0 ? 0 : 1 + random.below(shorter);
    std::swap_ranges(first.rules.begin(), first.rules.begin() + cut, second.rules.begin());
    std::swap(first, second);
    return cut;
}

int crossRules(Genome& first, Genome& second, Random& random)
{
    const int position = random.below(std::min(first.size(), second.size()) + 1) - 1;
    std::swap(first[position < 0 ? first.size() : position], second[position < 0 ? second.size() : position]);
    return position;
}

void swapComponents(GeneRule& shorter, GeneRule& longer, Random& random)
{
    Urn partners(longer.size, random);
    forUpToHalf(shorter.size + 1, random, [&](int component) {
        if (component < shorter.size) {
            std::swap(shorter.genes[component], longer.genes[partners.draw()]);
        } else {
            std::swap(shorter.method, longer.method);
            std::swap(shorter.methodMark, longer.methodMark);
        }
    });
}

void crossConditions(Genome& first, Genome& second, Random& random)
{
    Urn firstRules(first.size(), random);
    Urn secondRules(second.size(), random);
    for (int pairs = std::min({2, first.size(), second.size()}); pairs > 0; --pairs) {
        GeneRule& one = first[firstRules.draw()];
        GeneRule& other = second[secondRules.draw()];
        if (one.size <= other.size)
            swapComponents(one, other, random);
        else
            swapComponents(other, one, random);
    }
}

void mutateBlock(Genome& genome, const GenePool& pool, Random& random)
{
    const bool canGrow = genome.size() < pool.limits().mostRules;
    if (canGrow && (genome.size() <= pool.limits().fewestRules || random.below(2) == 0)) {
        const GeneRule added = pool.rule(random);
        genome.insert(random.below(genome.size() + 1), added);
    } else if (genome.size() > pool.limits().fewestRules) {
        genome.remove(random.below(genome.size()));
    }
}

void mutateRules(Genome& genome, const GenePool& pool, Random& random)
{
    forUpToHalf(genome.size() + 1, random, [&](int index) {
        genome[index] = index < genome.size() ? pool.rule(random) : GeneRule{.method = pool.method(random)};
    });
}

void mutateComponents(GeneRule& rule, const GenePool& pool, Random& random)
{
    forUpToHalf(rule.size + 1, random, [&](int component) {
        if (component < rule.size) {
            rule.genes[component] = pool.condition(random);
        } else {
            rule.method = pool.method(random);
            rule.methodMark = 0;
        }
    });
}

void mutateOperators(GeneRule& rule, const GenePool& pool, Random& random)
{
    enum Way { Flip, Redraw, Both, WayCount };
    forUpToHalf(rule.size, random, [&](int condition) {
        Gene& gene = rule.genes[condition];
        const int way = random.below(WayCount);
        if (way != Redraw)
            gene = pool.flipped(gene);
        if (way != Flip)
            gene = pool.withNewThreshold(gene, random);
    });
}

} // namespace

int cross(Operator crossover, Genome& first, Genome& second, Random& random)
{
    if (crossover == Operator::BlockCrossover)
        return crossBlocks(first, second, random);
    if (crossover == Operator::RuleCrossover)
        return crossRules(first, second, random);
    crossConditions(first, second, random);
    return 0;
}

void mutate(Operator mutation, Genome& genome, const GenePool& pool, Random& random)
{
    if (mutation == Operator::BlockMutation)
        return mutateBlock(genome, pool, random);
    if (mutation == Operator::RuleMutation)
        return mutateRules(genome, pool, random);
    const auto change = mutation == Operator::ConditionMutation ? mutateComponents : mutateOperators;
    forUpToHalf(genome.size(), random, [&](int index) { change(genome[index], pool, random); });
}

} // namespace rulewright
