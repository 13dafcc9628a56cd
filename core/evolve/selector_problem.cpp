#include "core/evolve/selector_problem.h"

#include "core/evolve/tree_start.h"
#include "core/rules/decider.h"
#include "core/stats/summary.h"

#include <cmath>

namespace rulewright {
namespace {

float weightOf(const Problem::Scratch& scratch, int row)
{
    return scratch.weights.empty() ? 1.0F : scratch.weights[row];
}

/// How closely a rule set may follow the rows.
struct Restraint {
    double rowsOfPrior; ///< Each rule acts as if it also had so many average rows.
    int fewestRows;
    double shareOfFeatures; ///< That a node of a starting tree tries.
    int treesOfForest;
};

/// The errors of a committee's members cancel, so each may learn more detail, from a finer forest.
Restraint restraintFor(const EvolutionSettings& settings)
{
    return settings.preset == Preset::Committee ? Restraint{0.3, 4, 0.15, 400} : Restraint{3.0, 8, 0.3, 100};
}

} // namespace

SelectorProblem::SelectorProblem(const EvolutionTask& task, const std::optional<std::vector<int>>& given,
                                 const Work& work)
    : SelectorProblem(task, rowsFor(task, given),
                      Portfolio::of(*task.table, rowsFor(task, given), repertoireFor(task),
                                    {std::uint64_t(task.settings.seed), task.settings.ratios, task.settings.smoothing,
                                     restraintFor(task.settings).treesOfForest},
                                    work))
{
}

SelectorProblem::SelectorProblem(const EvolutionTask& task, const std::vector<int>& rows, Portfolio portfolio)
    : Problem(task, rows, portfolio.repertoire)
    , m_portfolio(std::move(portfolio))
    , m_scorer(table())
    , m_actionPrices(losses().columns)
{
    if (settings().minimiseTime || settings().timePrice > 0)
        throw Error(Tr::tr("A committee cannot have time as an objective."));
    const auto rowCount = static_cast<double>(rows.size());
    std::vector<double> totals(losses().columns);
    for (int row = 0; row < losses().rows; ++row) {
        std::transform(totals.begin(), totals.end(), losses().row(row), totals.begin(), std::plus());
        m_gap -= *std::min_element(losses().row(row), losses().row(row + 1));
    }
    m_bestAlone = static_cast<int>(std::ranges::min_element(totals) - totals.begin());
    m_gap = std::max(m_gap + totals[m_bestAlone], 1.0);
    const Restraint restraint = restraintFor(settings());
    std::ranges::transform(totals, m_actionPrices.begin(), [&](double total) {
        return static_cast<float>((total - totals[m_bestAlone]) * restraint.rowsOfPrior / rowCount);
    });
    m_conditionPrice = settings().conditionPrice * m_gap;
    // Where features foretell nothing, no rule can gain what it then costs.
    m_entryPrice =
        m_gap * (settings().entryPrice + (settings().caution > 0 && m_portfolio.signal < settings().caution ? 1 : 0));
    m_fewestRows = std::max(static_cast<int>(std::ceil(settings().leastCoverage * rowCount)), restraint.fewestRows);
    priceFeatureSteps();
    Genome plainest;
    plainest[0].method = m_bestAlone;
    m_meritOfNoLoss = merit(scoreOn(plainest, rows)) + m_portfolio.unit * totals[m_bestAlone] / rowCount;
}

bool SelectorProblem::suits(const EvolutionTask& task)
{
    const EvolutionSettings& settings = task.settings;
    return settings.preset == Preset::Committee
        || (settings.preset == Preset::Robust && task.table->scenario.cutoff && !settings.minimiseTime
            && settings.timePrice == 0);
}

void SelectorProblem::priceFeatureSteps()
{
    // Time counts a tenth of a timeout, and the runs that it pushes past the cutoff about twice as much again.
    constexpr double lossPerCutoff = 0.3;
    constexpr int lastBit = 63;
    const Scenario& scenario = table().scenario;
    m_stepsOf.resize(repertoire().subjects.size());
    if (!scenario.hasFeatureCosts())
        return;
    m_stepPrices.resize(lastBit + 1);
    for (int step = 0; step < std::ssize(scenario.steps); ++step) {
        for (std::size_t place = 0; place < rows().size(); ++place) {
            m_stepPrices[std::min(step, lastBit)] += lossPerCutoff * m_portfolio.unsolved[place]
                * std::min(table().rows[rows()[place]].stepSeconds[step] / scenario.cutoff.value_or(1.0), 1.0);
        }
    }
    std::ranges::transform(repertoire().subjects, m_stepsOf.begin(), [&](const Subject& subject) {
        std::uint64_t bits = 0;
        for (const int feature : {subject.feature, subject.divisor.value_or(subject.feature)}) {
            for (const int step : scenario.stepsFor(table().features[feature]))
                bits |= std::uint64_t{1} << std::min(step, lastBit);
        }
        return bits;
    });
}

double SelectorProblem::priceOfComputing(int subject, std::uint64_t& computed) const
{
    const std::uint64_t added = m_stepsOf[subject] & ~computed;
    computed |= added;
    double price = 0.0;
    RowMasks::forEachBit(&added, 1, [&](int step) { price += m_stepPrices[step]; });
    return price;
}

Fitness SelectorProblem::fitnessOf(const Genome& genome, Scratch& scratch, double /*bar*/) const
{
    const auto rowCount = static_cast<double>(rows().size());
    double loss = 0.0;
    double charge = genome.size() > 0 ? m_entryPrice : 0.0;
    double reaching = 1.0;
    std::uint64_t computed = 0;
    masks().forEachClaim(genome, scratch.masks, [&](const GeneRule& rule, const RowMasks::Word* claimed) {
        int count = 0;
        RowMasks::forEachBit(claimed, masks().wordCount(), [&](int row) {
            loss += weightOf(scratch, row) * losses().row(row)[rule.method];
            ++count;
        });
        for (const Gene& gene : rule.conditions())
            loss += reaching * priceOfComputing(gene.feature, computed);
        reaching -= count / rowCount;
        if (!rule.locked)
            charge += m_actionPrices[rule.method] + m_conditionPrice * rule.size
                + (genome.size() > 0 && count < m_fewestRows ? m_gap : 0.0);
    });
    const double own = m_meritOfNoLoss - m_portfolio.unit * loss / rowCount;
    return {own - m_portfolio.unit * charge / rowCount, merit(own)};
}

double SelectorProblem::scoreOn(const Genome& genome, std::span<const int> rows) const
{
    if (rows.empty())
        return unknown;
    const Decider decider(decode(genome), table(), m_scorer.scores());
    std::vector<double> scores(rows.size());
    std::ranges::transform(rows, scores.begin(), [&](int row) { return decider.decide(row).score; });
    return meanOf(scores);
}

double SelectorProblem::trainScoreOf(const Genome& genome, const Fitness& /*fitness*/) const
{
    return scoreOn(genome, rows());
}

double SelectorProblem::testScoreOf(const Genome& genome) const
{
    return scoreOn(genome, table().rowsOf(Group::Test));
}

Standings SelectorProblem::standingsOf(const RuleSet& rules) const
{
    return m_scorer.standings(m_scorer.choose(rules));
}

std::vector<int> SelectorProblem::actionsThatSuit(int place) const
{
    return {static_cast<int>(std::min_element(losses().row(place), losses().row(place + 1)) - losses().row(place))};
}

std::optional<Genome> SelectorProblem::begin(int run, Scratch& scratch, Random& random) const
{
    const double shareOfFeatures = restraintFor(settings()).shareOfFeatures;
    const bool votes = settings().preset == Preset::Committee;
    scratch.weights.assign(rows().size(), votes ? 0.0F : 1.0F);
    for (std::size_t draw = 0; draw < rows().size() && votes; ++draw)
        ++scratch.weights[random.below(losses().rows)];
    return refined(rulesOfATree(*this, scratch.weights, votes || run > 0 ? shareOfFeatures : 1.0, random), scratch);
}

std::vector<int> SelectorProblem::claimants(const Genome& genome, Scratch& scratch) const
{
    std::vector<int> rules(rows().size());
    masks().forEachClaim(genome, scratch.masks, [&](const GeneRule& rule, const RowMasks::Word* claimed) {
        RowMasks::forEachBit(claimed, masks().wordCount(),
                             [&](int row) { rules[row] = static_cast<int>(&rule - genome.rules.data()); });
    });
    return rules;
}

std::optional<Genome> SelectorProblem::refined(const Genome& genome, Scratch& scratch) const
{
    Genome better = genome;
    for (int rule = better.size() - 1; rule >= 0; --rule) {
        if (!better[rule].locked && std::ranges::count(claimants(better, scratch), rule) < m_fewestRows)
            better.remove(rule);
    }
    std::vector sums(better.size() + 1, m_actionPrices);
    for (int row = 0; const int rule : claimants(better, scratch)) {
        const float weight = weightOf(scratch, row);
        std::transform(sums[rule].begin(), sums[rule].end(), losses().row(row++), sums[rule].begin(),
                       [=](float sum, float loss) { return sum + weight * loss; });
    }
    for (int rule = 0; rule <= better.size(); ++rule) {
        if (!better[rule].locked)
            better[rule].method = static_cast<int>(std::ranges::min_element(sums[rule]) - sums[rule].begin());
    }
    for (int rule = 0; rule < better.size(); ++rule) {
        for (int condition = 0; condition < better[rule].size && !better[rule].locked; ++condition)
            refineThreshold(better, rule, condition, scratch);
    }
    return better;
}

void SelectorProblem::refineThreshold(Genome& genome, int rule, int condition, Scratch& scratch) const
{
    Gene& gene = genome[rule].genes[condition];
    const bool isBelow = gene.comparison == Comparison::Below;
    Genome widest = genome;
    widest[rule].genes[condition] =
        masks().gene(gene.feature, Comparison::Below, std::numeric_limits<double>::infinity());
    Genome without = genome;
    without.remove(rule);
    const std::vector<int> inReach = claimants(widest, scratch);
    const std::vector<int> otherwise = claimants(without, scratch);

    const std::vector<int>& rising = masks().risingRows(gene.feature);
    const std::vector<double>& values = masks().valuesOf(gene.feature);
    double change = 0.0;
    double least = 0.0;
    int taken = 0;
    std::optional<std::size_t> last;
    std::vector<double> gap;
    for (std::size_t step = 0; step < rising.size(); ++step) {
        const std::size_t place = isBelow ? step : rising.size() - 1 - step;
        const int row = rising[place];
        if (inReach[row] != rule)
            continue;
        if (last && taken >= m_fewestRows && change < least && values[place] != values[*last]) {
            least = change;
            gap = {values[std::min(place, *last)], values[std::max(place, *last)]};
        }
        change += weightOf(scratch, row)
            * (losses().row(row)[genome[rule].method] - losses().row(row)[without[otherwise[row]].method]);
        ++taken;
        last = place;
    }
    if (!gap.empty())
        gene = masks().gene(gene.feature, gene.comparison, thresholdsBetween(gap).front());
}

EvolutionSettings usualSettingsFor(const ResultsTable& table)
{
    if (!table.scenario.cutoff)
        return EvolutionSettings::of(Preset::Robust);
    return {.preset = Preset::Robust,
            .population = 12,
            .generations = 20,
            .runs = 2,
            .mutationRate = 0.8,
            .mostRules = 7,
            .mostConditions = 3,
            .leastCoverage = 0.04,
            .conditionPrice = 0.01,
            .caution = 3.0,
            .smoothing = 0.9};
}

} // namespace rulewright
