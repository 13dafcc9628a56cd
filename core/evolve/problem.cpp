#include "core/evolve/problem.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/table/ranking.h"

#include <bit>
#include <cmath>

namespace rulewright {
namespace {

using Word = RowMasks::Word;

template <typename Visit>
void forEachBit(const Word* mask, int wordCount, const Visit& visit)
{
    for (int word = 0; word < wordCount; ++word) {
        for (Word bits = mask[word]; bits != 0; bits &= bits - 1)
            visit(word * RowMasks::wordBits + std::countr_zero(bits));
    }
}

std::vector<int> scoredRows(const ResultsTable& table, std::vector<int> rows)
{
    std::erase_if(rows, [&](int row) { return !table.rows[row].isScored(); });
    return rows;
}

std::vector<int> checkedRows(const EvolutionTask& task, std::optional<std::vector<int>> given)
{
    const ResultsTable& table = *task.table;
    task.settings.check();
    std::vector<int> rows = scoredRows(table, given ? std::move(*given) : table.rowsOf(Group::Train));
    if (rows.empty())
        throw Error(Tr::tr("The table has no scores in its train group, so there is nothing to learn from."));
    if (table.features.isEmpty() || table.features.size() > std::numeric_limits<std::uint16_t>::max())
        throw Error(Tr::tr("Rules need a table with 1 to 65,535 feature_ columns."));
    return rows;
}

/// Returns the unit, a power of two that leaves a sum over `terms` of them exact in a double.
double toWholeUnits(const std::vector<double>& values, std::size_t terms, std::vector<std::int64_t>& units)
{
    double largest = 0.0;
    for (const double value : values)
        largest = std::max(largest, std::abs(value));
    int exponent = 0;
    std::frexp(largest, &exponent);
    exponent += static_cast<int>(std::bit_width(terms)) - std::numeric_limits<double>::digits;
    for (const double value : values)
        units.push_back(std::llround(std::ldexp(value, -exponent)));
    return std::ldexp(1.0, exponent);
}

/// A cell with no time counts as the slowest of its row, or else of the table.
std::vector<double> secondsByMethod(const ResultsTable& table, const std::vector<int>& rows)
{
    std::vector<double> slowestOfRow;
    double slowest = unknown;
    for (const int row : rows) {
        slowestOfRow.push_back(unknown);
        for (const Cell& cell : table.rows[row].cells)
            slowestOfRow.back() = std::fmax(slowestOfRow.back(), cell.seconds);
        slowest = std::fmax(slowest, slowestOfRow.back());
    }
    if (std::isnan(slowest))
        throw Error(Tr::tr("The table has no seconds_ columns, so time cannot be an objective."));
    std::vector<double> seconds;
    for (int method = 0; method < table.methods.size(); ++method) {
        for (std::size_t place = 0; place < rows.size(); ++place) {
            const double known = table.rows[rows[place]].cells[method].seconds;
            seconds.push_back(std::isnan(known) ? std::fmin(slowestOfRow[place], slowest) : known);
        }
    }
    return seconds;
}

/// Each score is charged for each doubling of time from the quickest method of its row.
EvolutionTask withTimePriced(EvolutionTask task)
{
    if (task.settings.timePrice <= 0.0)
        return task;
    constexpr double instant = 0.001;
    ResultsTable table = *task.table;
    const std::vector<double> seconds = secondsByMethod(table, table.rowsOf());
    const double price = (table.lowerIsBetter ? -1 : 1) * task.settings.timePrice;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        std::vector<Cell>& cells = table.rows[row].cells;
        std::vector<double> doublings;
        for (std::size_t method = 0; method < cells.size(); ++method)
            doublings.push_back(std::log2(seconds[method * table.rows.size() + row] + instant));
        const double fewest = std::ranges::min(doublings);
        for (std::size_t method = 0; method < cells.size(); ++method)
            cells[method].score -= price * (doublings[method] - fewest);
    }
    task.table = std::make_shared<const ResultsTable>(std::move(table));
    return task;
}

int placeOf(const QString& name, const QStringList& names)
{
    if (!names.contains(name))
        throw Error(Tr::tr("The starting rules use “%1”, which the table lacks.").arg(excerpt(name)));
    return static_cast<int>(names.indexOf(name));
}

} // namespace

Problem::Problem(EvolutionTask task, std::optional<std::vector<int>> rows)
    : m_task(withTimePriced(std::move(task)))
    , m_scores(table())
    , m_rows(checkedRows(m_task, std::move(rows)))
    , m_testRows(scoredRows(table(), table().rowsOf(Group::Test)))
    , m_masks(table(), m_rows)
    , m_singleBest(m_scores.singleBest(m_rows).value_or(0))
{
    const auto rowCount = static_cast<double>(m_rows.size());
    m_gap = m_scores.merit(m_scores.oracle(m_rows) - m_scores.mean(m_singleBest, m_rows));
    if (m_gap <= 0.0)
        m_gap = 1.0; // One method wins every row, and rules must still cost something.
    m_rowsPerFamily = rowCount / static_cast<double>(familiesOf(table(), m_rows).size());
    constexpr int fewestForAnError = 8; // With fewer, chance agreement passes for a small standard error.
    if (settings().leastCoverage > 0)
        m_fewestRows =
            std::max(static_cast<int>(std::ceil(settings().leastCoverage * rowCount - 1e-9)), fewestForAnError);

    std::vector<double> merits;
    for (int method = 0; method < table().methods.size(); ++method) {
        for (const int row : m_rows)
            merits.push_back(m_scores.merit(m_scores.at(row, method)));
    }
    m_meritUnit = toWholeUnits(merits, m_rows.size(), m_merits);
    if (settings().minimiseTime)
        m_secondsUnit = toWholeUnits(secondsByMethod(table(), m_rows), m_rows.size(), m_seconds);
}

/// Calls `visit(rule, mask)` with the rows that each rule claims.
template <typename Visit>
void Problem::forEachClaim(const Genome& genome, Scratch& scratch, const Visit& visit) const
{
    const int words = m_masks.wordCount();
    scratch.resize(std::size_t{3} * words);
    Word* left = scratch.data();
    Word* claimed = left + words;
    // Plain loops, since most tables need one word and a call to copy it would cost more than the rest.
    for (int word = 0; word < words; ++word)
        left[word] = claimed[word] = m_masks.everyRow()[word];
    for (const GeneRule& rule : genome.all()) {
        for (const Gene& gene : rule.conditions())
            m_masks.keepPassing(gene, claimed, claimed + words);
        visit(rule, claimed);
        for (int word = 0; word < words; ++word)
            claimed[word] = left[word] &= ~claimed[word];
    }
}

Fitness Problem::fitnessOf(const Genome& genome, Scratch& scratch) const
{
    const bool charges =
        genome.size > 0 && (m_fewestRows > 0 || settings().conditionPrice > 0 || settings().caution > 0);
    std::int64_t merits = 0;
    std::int64_t seconds = 0;
    double charge = genome.size > 0 ? settings().entryPrice * m_gap : 0.0;
    forEachClaim(genome, scratch, [&](const GeneRule& rule, const Word* claimed) {
        const std::size_t first = cell(rule.method, 0);
        forEachBit(claimed, m_masks.wordCount(), [&](int row) { merits += m_merits[first + row]; });
        if (!m_seconds.empty())
            forEachBit(claimed, m_masks.wordCount(), [&](int row) { seconds += m_seconds[first + row]; });
        if (charges && !rule.locked)
            charge += chargeFor(rule, claimed);
    });
    const auto rowCount = static_cast<double>(m_rows.size());
    const double merit = static_cast<double>(merits) * m_meritUnit / rowCount;
    return {merit - charge, m_scores.merit(merit), static_cast<double>(seconds) * m_secondsUnit / rowCount};
}

double Problem::chargeFor(const GeneRule& rule, const Word* claimed) const
{
    int count = 0;
    double sum = 0.0;
    double squares = 0.0;
    forEachBit(claimed, m_masks.wordCount(), [&](int row) {
        const auto gain = static_cast<double>(m_merits[cell(rule.method, row)] - m_merits[cell(m_singleBest, row)]);
        ++count;
        sum += gain;
        squares += gain * gain;
    });
    // Rows of one family are not independent evidence.
    const double variance = count < 2 ? squares : std::max(squares - sum * sum / count, 0.0) * count / (count - 1);
    const double shortfall = std::max(settings().caution * std::sqrt(variance * m_rowsPerFamily) - sum, 0.0);
    // A rule that clears the bar keeps all its gain. Down to half the bar the gain fades, which leads the search
    // upwards.
    const double doubt = std::min(shortfall, std::max(sum, 0.0)) * m_meritUnit / static_cast<double>(m_rows.size());
    // No set can gain more than the gap, so one with too small a rule never beats the single best method.
    return doubt + m_gap * (settings().conditionPrice * rule.size + (count < m_fewestRows ? 1 : 0));
}

double Problem::testScoreOf(const Genome& genome) const
{
    double sum = 0.0;
    for (const int row : m_testRows) {
        const std::vector<double>& features = table().rows[row].features;
        const auto holds = [&](const Gene& gene) {
            return passes(features[gene.feature], gene.comparison, gene.threshold);
        };
        const auto fires = [&](const GeneRule& rule) { return std::ranges::all_of(rule.conditions(), holds); };
        sum += m_scores.at(row, std::find_if(genome.all().begin(), genome.all().end(), fires)->method);
    }
    return m_testRows.empty() ? unknown : sum / static_cast<double>(m_testRows.size());
}

double Problem::disagreementOf(std::span<const Genome* const> genomes, Scratch& scratch) const
{
    constexpr int sampledWords = 4; // The first 256 rows are enough for a chart.
    const int words = std::min(m_masks.wordCount(), sampledWords);
    const std::size_t rows = std::min(m_rows.size(), std::size_t(words) * RowMasks::wordBits);
    std::vector<std::uint16_t> choosers(table().methods.size() * rows);
    std::int64_t agreements = 0;
    for (const Genome* genome : genomes) {
        forEachClaim(*genome, scratch, [&](const GeneRule& rule, const Word* claimed) {
            forEachBit(claimed, words, [&](int row) { agreements += choosers[rule.method * rows + row]++; });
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
