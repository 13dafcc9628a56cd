#include "core/evolve/table_problem.h"

#include "core/table/ranking.h"

#include <bit>
#include <cmath>

namespace rulewright {
namespace {

using Word = RowMasks::Word;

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

} // namespace

TableProblem::TableProblem(const EvolutionTask& task, const std::optional<std::vector<int>>& given)
    : Problem(withTimePriced(task), rowsFor(task, given), repertoireFor(task))
    , m_scorer(table())
    , m_testRows(table().rowsOf(Group::Test))
    , m_singleBest(m_scorer.scores().singleBest(rows()).value_or(0))
{
    if (task.start && task.start->hasSchedules())
        throw Error(Tr::tr("Only the robust preset, without time as an objective, can start from schedules."));
    std::erase_if(m_testRows, [&](int row) { return !table().rows[row].isScored(); });
    const auto rowCount = static_cast<double>(rows().size());
    m_gap = merit(m_scorer.scores().oracle(rows()) - m_scorer.scores().mean(m_singleBest, rows()));
    if (m_gap <= 0.0)
        m_gap = 1.0; // One method wins every row, and rules must still cost something.
    m_rowsPerFamily = rowCount / static_cast<double>(familiesOf(table(), rows()).size());
    constexpr int fewestForAnError = 8; // With fewer, chance agreement passes for a small standard error.
    if (settings().leastCoverage > 0)
        m_fewestRows =
            std::max(static_cast<int>(std::ceil(settings().leastCoverage * rowCount - 1e-9)), fewestForAnError);

    std::vector<double> merits;
    for (int method = 0; method < table().methods.size(); ++method) {
        for (const int row : rows())
            merits.push_back(merit(m_scorer.scores().at(row, method)));
    }
    m_meritUnit = toWholeUnits(merits, rows().size(), m_merits);
    if (settings().minimiseTime)
        m_secondsUnit = toWholeUnits(secondsByMethod(table(), rows()), rows().size(), m_seconds);
}

Fitness TableProblem::fitnessOf(const Genome& genome, Scratch& scratch, double /*bar*/) const
{
    const bool charges =
        genome.size() > 0 && (m_fewestRows > 0 || settings().conditionPrice > 0 || settings().caution > 0);
    std::int64_t merits = 0;
    std::int64_t seconds = 0;
    double charge = genome.size() > 0 ? settings().entryPrice * m_gap : 0.0;
    masks().forEachClaim(genome, scratch.masks, [&](const GeneRule& rule, const Word* claimed) {
        const std::size_t first = cell(rule.method, 0);
        RowMasks::forEachBit(claimed, masks().wordCount(), [&](int row) { merits += m_merits[first + row]; });
        if (!m_seconds.empty())
            RowMasks::forEachBit(claimed, masks().wordCount(), [&](int row) { seconds += m_seconds[first + row]; });
        if (charges && !rule.locked)
            charge += chargeFor(rule, claimed);
    });
    const auto rowCount = static_cast<double>(rows().size());
    const double mean = static_cast<double>(merits) * m_meritUnit / rowCount;
    return {mean - charge, merit(mean), static_cast<double>(seconds) * m_secondsUnit / rowCount};
}

double TableProblem::chargeFor(const GeneRule& rule, const Word* claimed) const
{
    int count = 0;
    double sum = 0.0;
    double squares = 0.0;
    RowMasks::forEachBit(claimed, masks().wordCount(), [&](int row) {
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
    const double doubt = std::min(shortfall, std::max(sum, 0.0)) * m_meritUnit / static_cast<double>(rows().size());
    // No set can gain more than the gap, so one with too small a rule never beats the single best method.
    return doubt + m_gap * (settings().conditionPrice * rule.size + (count < m_fewestRows ? 1 : 0));
}

double TableProblem::testScoreOf(const Genome& genome) const
{
    double sum = 0.0;
    for (const int row : m_testRows) {
        const auto holds = [&](const Gene& gene) {
            return passes(repertoire().subjects[gene.feature].valueIn(table().rows[row]), gene.comparison,
                          gene.threshold);
        };
        const auto fires = [&](const GeneRule& rule) { return std::ranges::all_of(rule.conditions(), holds); };
        sum += m_scorer.scores().at(row, std::find_if(genome.all().begin(), genome.all().end(), fires)->method);
    }
    return m_testRows.empty() ? unknown : sum / static_cast<double>(m_testRows.size());
}

Standings TableProblem::standingsOf(const RuleSet& rules) const
{
    return m_scorer.standings(m_scorer.choose(rules));
}

std::vector<int> TableProblem::actionsThatSuit(int place) const
{
    const int row = rows()[place];
    std::vector<int> winners;
    for (int method = 0; method < table().methods.size(); ++method) {
        if (m_scorer.scores().at(row, method) == m_scorer.scores().bestOf(row))
            winners.push_back(method);
    }
    return winners;
}

} // namespace rulewright
