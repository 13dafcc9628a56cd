#include "core/evolve/problem.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/table/table_csv.h"

namespace rulewright {
namespace {

int placeOf(const QString& name, const QStringList& names)
{
    if (!names.contains(name))
        throw Error(Tr::tr("The starting rules use “%1”, which the table lacks.").arg(excerpt(name)));
    return static_cast<int>(names.indexOf(name));
}

Subject subjectOf(const Condition& condition, const ResultsTable& table)
{
    return {placeOf(condition.feature, table.features),
            condition.divisor.isEmpty() ? std::nullopt : std::optional(placeOf(condition.divisor, table.features))};
}

std::vector<Turn> turnsOf(const std::vector<TimeSlice>& slices, const ResultsTable& table)
{
    std::vector<Turn> turns(slices.size());
    std::ranges::transform(slices, turns.begin(), [&](const TimeSlice& slice) {
        return Turn{placeOf(slice.method, table.methods), slice.seconds};
    });
    return turns;
}

Action actionOf(const Rule& rule, const ResultsTable& table)
{
    Action action = turnsOf(rule.lead, table);
    action.push_back({placeOf(rule.method, table.methods)});
    return action;
}

std::vector<TimeSlice> slicesOf(std::span<const Turn> turns, const ResultsTable& table)
{
    std::vector<TimeSlice> slices(turns.size());
    std::ranges::transform(turns, slices.begin(), [&](const Turn& turn) {
        return TimeSlice{table.methods[turn.method], turn.seconds};
    });
    return slices;
}

template <typename Value>
int placeAmong(const std::vector<Value>& values, const Value& value)
{
    return static_cast<int>(std::ranges::find(values, value) - values.begin());
}

} // namespace

EvolutionTask EvolutionTask::on(const InstancesPointer& instances, const EvolutionSettings& settings,
                                std::optional<RuleSet> start)
{
    return {{instances, &instances->states}, settings, std::move(start), instances};
}

Problem::Problem(EvolutionTask task, std::vector<int> rows, Repertoire repertoire)
    : m_task(std::move(task))
    , m_rows(std::move(rows))
    , m_repertoire(std::move(repertoire))
    , m_masks(table(), m_repertoire.subjects, m_rows)
{
}

Repertoire Problem::repertoireFor(const EvolutionTask& task)
{
    const ResultsTable& table = *task.table;
    task.settings.check();
    Repertoire repertoire = Repertoire::of(table);
    if (task.start) {
        if (!task.start->voters.empty())
            throw Error(Tr::tr("Evolution cannot start from a committee."));
        repertoire.presolver = turnsOf(task.start->presolver.slices, table);
        for (const Rule& rule : task.start->rules) {
            repertoire.add(actionOf(rule, table));
            for (const Condition& condition : rule.conditions)
                repertoire.add(subjectOf(condition, table));
        }
    }
    constexpr std::size_t mostFeatures = 60'000; // A gene has 16 bits for one, and ratios need some.
    if (repertoire.subjects.empty() || repertoire.subjects.size() > mostFeatures)
        throw Error(Tr::tr("Rules need a table with 1 to %L1 feature_ columns.").arg(mostFeatures));
    return repertoire;
}

std::vector<int> Problem::rowsFor(const EvolutionTask& task, const std::optional<std::vector<int>>& given)
{
    std::vector<int> rows = given.value_or(task.table->rowsOf(Group::Train));
    std::erase_if(rows, [&](int row) { return !task.table->rows[row].isScored(); });
    if (rows.empty())
        throw Error(Tr::tr("The table has no scores in its train group, so there is nothing to learn from."));
    return rows;
}

QString Problem::origin() const
{
    return u"table md5 %1, %2 training rows"_s.arg(checksumOf(toCsv(table()))).arg(m_rows.size());
}

double Problem::disagreementOf(std::span<const Genome* const> genomes, Scratch& scratch) const
{
    constexpr int sampledWords = 4; // The first 256 rows are enough for a chart.
    const int words = std::min(m_masks.wordCount(), sampledWords);
    const std::size_t rows = std::min(m_rows.size(), std::size_t(words) * RowMasks::wordBits);
    std::vector<std::uint16_t> choosers(m_repertoire.actions.size() * rows);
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
    Genome genome;
    genome.rules.resize(rules.size());
    for (int index = 0; index < rules.size(); ++index) {
        const Rule& rule = rules.rules[index];
        GeneRule& coded = genome[index] = {.locked = rule.isLocked(),
                                           .method = placeAmong(m_repertoire.actions, actionOf(rule, table()))};
        for (const Condition& condition : rule.conditions) {
            coded.genes[coded.size++] = m_masks.gene(placeAmong(m_repertoire.subjects, subjectOf(condition, table())),
                                                     condition.comparison, condition.threshold);
        }
    }
    return genome;
}

RuleSet Problem::decode(const Genome& genome) const
{
    RuleSet rules{.presolver = {slicesOf(m_repertoire.presolver, table())}};
    for (const GeneRule& coded : genome.all()) {
        const std::span action(m_repertoire.actions[coded.method]);
        Rule& rule = rules.rules.emplace_back(Rule{.method = table().methods[action.back().method],
                                                   .lead = slicesOf(action.first(action.size() - 1), table())});
        for (const Gene& gene : coded.conditions()) {
            const auto [feature, divisor] = m_repertoire.subjects[gene.feature];
            rule.conditions.push_back({table().features[feature],
                                       gene.comparison,
                                       gene.threshold,
                                       {},
                                       divisor ? table().features[*divisor] : QString()});
        }
        rule.setLocked(coded.locked);
    }
    return rules;
}

} // namespace rulewright
