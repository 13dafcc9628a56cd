#include "core/evolve/problem.h"

#include "core/base/spelling.h"

namespace rulewright {
namespace {

int placeOf(const QString& name, const QStringList& names)
{
    if (!names.contains(name))
        throw Error(Tr::tr("The starting rules use “%1”, which the table lacks.").arg(excerpt(name)));
    return static_cast<int>(names.indexOf(name));
}

} // namespace

EvolutionTask EvolutionTask::on(const InstancesPointer& instances, const EvolutionSettings& settings,
                                std::optional<RuleSet> start)
{
    return {{instances, &instances->states}, settings, std::move(start), instances};
}

Problem::Problem(EvolutionTask task, std::vector<int> rows)
    : m_task(std::move(task))
    , m_rows(std::move(rows))
    , m_masks(table(), m_rows)
{
    settings().check();
}

double Problem::disagreementOf(std::span<const Genome* const> genomes, Scratch& scratch) const
{
    constexpr int sampledWords = 4; // The first 256 rows are enough for a chart.
    const int words = std::min(m_masks.wordCount(), sampledWords);
    const std::size_t rows = std::min(m_rows.size(), std::size_t(words) * RowMasks::wordBits);
    std::vector<std::uint16_t> choosers(table().methods.size() * rows);
    std::int64_t agreements = 0;
    for (const Genome* genome : genomes) {
        m_masks.forEachClaim(*genome, scratch.masks, [&](const GeneRule& rule, const RowMasks::Word* claimed) {
            RowMasks::forEachBit(claimed, words, [&](int row) { agreements += choosers[rule.method * rows + row]++; });
        });
    }
    const std::size_t pairs = genomes.size() * (genomes.size() - 1) / 2;
    return 1 - static_cast<double>(agreements) / static_cast<double>(pairs * rows);
}

Genome Problem::encode(const RuleSet& rules) const
{
    const auto tooLong = [](const Rule& rule) { return rule.conditions.size() > GeneRule::mostConditions; };
    if (rules.size() > Genome::mostRules + 1 || std::ranges::any_of(rules.rules, tooLong)) {
        throw Error(Tr::tr("Evolution can start from at most %1 rules of %2 conditions each.")
                        .arg(Genome::mostRules)
                        .arg(GeneRule::mostConditions));
    }
    Genome genome{.size = rules.size() - 1};
    for (int index = 0; index < rules.size(); ++index) {
        const Rule& rule = rules.rules[index];
        GeneRule& coded = genome[index] = {.locked = rule.isLocked(), .method = placeOf(rule.method, table().methods)};
        for (const Condition& condition : rule.conditions) {
            coded.genes[coded.size++] =
                m_masks.gene(placeOf(condition.feature, table().features), condition.comparison, condition.threshold);
        }
    }
    return genome;
}

RuleSet Problem::decode(const Genome& genome) const
{
    RuleSet rules;
    for (const GeneRule& coded : genome.all()) {
        Rule& rule = rules.rules.emplace_back(Rule{.method = table().methods[coded.method]});
        for (const Gene& gene : coded.conditions())
            rule.conditions.push_back({table().features[gene.feature], gene.comparison, gene.threshold});
        rule.setLocked(coded.locked);
    }
    return rules;
}

} // namespace rulewright
