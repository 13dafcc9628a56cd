#include "core/select/portfolio.h"

#include "core/base/random.h"
#include "core/rules/rule_set.h"
#include "core/select/schedule_fitter.h"
#include "core/table/score_matrix.h"

#include <cmath>

namespace rulewright {
namespace {

double widestRegret(const ResultsTable& table, std::span<const int> rows)
{
    const ScoreMatrix scores(table);
    double widest = std::numeric_limits<double>::min();
    for (const int row : rows) {
        for (int method = 0; method < table.methods.size(); ++method)
            widest = std::max(widest, scores.regret(row, method));
    }
    return widest;
}

/// What the forest learns: how the methods differ within a row, less their means over all rows. Logarithms of running
/// times tell solvers apart on easy instances too.
DenseMatrix profilesOf(const ResultsTable& table, std::span<const int> rows)
{
    constexpr double weightOfLogarithm = 0.07;
    constexpr double instant = 0.001;
    DenseMatrix profiles = regretsOf(table, rows);
    std::vector<float> means(profiles.columns);
    for (int place = 0; place < profiles.rows; ++place) {
        const std::span own(profiles.view().row(place), profiles.columns);
        for (int method = 0; method < profiles.columns && table.scenario.cutoff; ++method) {
            const double share =
                std::clamp(table.rows[rows[place]].cells[method].score / *table.scenario.cutoff, 0.0, 1.0);
            own[method] += static_cast<float>(weightOfLogarithm * std::log(share + instant));
        }
        const float mean = std::reduce(own.begin(), own.end()) / static_cast<float>(own.size());
        for (int method = 0; method < profiles.columns; ++method)
            means[method] += (own[method] -= mean) / static_cast<float>(profiles.rows);
    }
    for (std::size_t at = 0; at < profiles.values.size(); ++at)
        profiles.values[at] -= means[at % profiles.columns];
    return profiles;
}

double signalOf(const RegressionForest& forest, const DenseMatrix& profiles)
{
    const DenseMatrix foretold = forest.smooth(profiles, RegressionForest::Trees::OutOfBag);
    double sum = 0.0;
    double squares = 0.0;
    for (int row = 0; row < profiles.rows; ++row) {
        const double agreement =
            std::inner_product(profiles.view().row(row), profiles.view().row(row + 1), foretold.view().row(row), 0.0);
        sum += agreement;
        squares += agreement * agreement;
    }
    // Each pair of neighbours counts twice, once from each side.
    return squares > 0 ? sum / std::sqrt(2 * squares) : 0.0;
}

/// Of the most important features, where the divisor keeps its sign.
void addRatios(Repertoire& repertoire, std::span<const FeatureColumn> columns, const std::vector<double>& importances,
               int wanted)
{
    std::vector<int> order(importances.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int subject) { return importances[subject]; });
    std::erase_if(order, [&](int subject) {
        return repertoire.subjects[subject].divisor
            || std::ranges::any_of(columns[subject], [](double value) { return value < 0; });
    });
    for (std::size_t weaker = 1; weaker < order.size(); ++weaker) {
        for (std::size_t stronger = 0; stronger < weaker && wanted-- > 0; ++stronger)
            repertoire.add(
                Subject{repertoire.subjects[order[stronger]].feature, repertoire.subjects[order[weaker]].feature});
    }
}

/// In turn the neighbours of a row, and the rows at one end of a feature.
std::vector<float> somePart(int index, std::span<const FeatureColumn> columns, const RegressionForest& forest,
                            Random& random)
{
    constexpr float rowsInNeighbourhood = 30.0F;
    const auto rows = static_cast<int>(columns.front().size());
    std::vector<float> weights(rows);
    if (index % 2 == 0) {
        weights[random.below(rows)] = rowsInNeighbourhood;
        return forest.spread(weights);
    }
    const FeatureColumn& column = columns[random.below(static_cast<int>(columns.size()))];
    const double threshold = random.pick(column);
    const bool fewerAreBelow =
        2 * std::ranges::count_if(column, [=](double value) { return value < threshold; }) < rows;
    std::ranges::transform(column, weights.begin(),
                           [=](double value) { return (value < threshold) == fewerAreBelow ? 1.0F : 0.0F; });
    return weights;
}

void fitSchedules(Portfolio& portfolio, const ScheduleFitter& fitter, std::span<const FeatureColumn> columns,
                  const RegressionForest& forest, const PortfolioSettings& settings, const Work& work)
{
    constexpr int parts = 80;
    constexpr float rowsOfPrior = 3.0F; // Every part is also a little like the whole.
    Repertoire& repertoire = portfolio.repertoire;
    const ScheduleFitter::Plan presolver =
        repertoire.presolver.empty() ? fitter.fitPresolver() : fitter.planOf(repertoire.presolver, {});
    if (repertoire.presolver.empty())
        repertoire.presolver = fitter.turnsOf(presolver);
    portfolio.unsolved = fitter.missesOf(presolver);
    repertoire.add(fitter.turnsOf(fitter.fit(portfolio.unsolved, presolver), presolver));
    Random random(settings.seed);
    for (int part = 0; part < parts; ++part) {
        work.checkpoint();
        std::vector<float> weights = somePart(part, columns, forest, random);
        const std::vector<float> alike = forest.spread(weights);
        for (std::size_t row = 0; row < weights.size(); ++row) {
            weights[row] = portfolio.unsolved[row]
                * (std::lerp(weights[row], alike[row], static_cast<float>(settings.smoothing))
                   + rowsOfPrior / static_cast<float>(weights.size()));
        }
        repertoire.add(fitter.turnsOf(fitter.fit(weights, presolver), presolver));
    }

    portfolio.losses = {static_cast<int>(portfolio.unsolved.size()), static_cast<int>(repertoire.actions.size())};
    for (int action = 0; action < portfolio.losses.columns; ++action) {
        for (int row = 0; const float loss : fitter.lossesOf(fitter.planOf(repertoire.actions[action], presolver))) {
            portfolio.losses.view().row(row)[action] = loss * portfolio.unsolved[row];
            ++row;
        }
    }
}

} // namespace

double Subject::valueIn(const TableRow& row) const
{
    return divisor ? ratioOf(row.features[feature], row.features[*divisor]) : row.features[feature];
}

FeatureColumn Subject::columnOf(const ResultsTable& table, std::span<const int> rows) const
{
    FeatureColumn column(rows.size());
    std::ranges::transform(rows, column.begin(), [&](int row) { return valueIn(table.rows[row]); });
    return column;
}

Repertoire Repertoire::of(const ResultsTable& table)
{
    Repertoire repertoire;
    for (int feature = 0; feature < table.features.size(); ++feature) {
        if (table.scenario.offers(table.features[feature]))
            repertoire.subjects.push_back({feature});
    }
    for (int method = 0; method < table.methods.size(); ++method)
        repertoire.actions.push_back({{method}});
    return repertoire;
}

void Repertoire::add(const Subject& subject)
{
    if (std::ranges::count(subjects, subject) == 0)
        subjects.push_back(subject);
}

void Repertoire::add(const Action& action)
{
    if (std::ranges::count(actions, action) == 0)
        actions.push_back(action);
}

Portfolio Portfolio::of(const ResultsTable& table, std::span<const int> rows, const Repertoire& given,
                        const PortfolioSettings& settings, const Work& work)
{
    std::vector<FeatureColumn> columns;
    std::ranges::transform(given.subjects, std::back_inserter(columns),
                           [&](const Subject& subject) { return subject.columnOf(table, rows); });
    const DenseMatrix profiles = profilesOf(table, rows);
    const RegressionForest forest(
        columns, profiles, {.trees = settings.trees, .leastLeaf = 4, .isExtremelyRandom = true, .seed = settings.seed},
        work.quiet());
    Portfolio portfolio{given, regretsOf(table, rows),
                        table.scenario.cutoff ? Scenario::penalty * *table.scenario.cutoff : widestRegret(table, rows),
                        std::vector<float>(rows.size(), 1.0F), signalOf(forest, profiles)};
    addRatios(portfolio.repertoire, columns, forest.importances(), settings.ratios);
    if (table.scenario.cutoff)
        fitSchedules(portfolio, ScheduleFitter(table, rows), columns, forest, settings, work);
    std::ranges::transform(
        portfolio.losses.values, forest.smooth(portfolio.losses).values, portfolio.losses.values.begin(),
        [&](float own, float alike) { return std::lerp(own, alike, static_cast<float>(settings.smoothing)); });
    return portfolio;
}

DenseMatrix regretsOf(const ResultsTable& table, std::span<const int> rows)
{
    const ScoreMatrix scores(table);
    const double widest = widestRegret(table, rows);
    DenseMatrix shares(static_cast<int>(rows.size()), static_cast<int>(table.methods.size()));
    for (int place = 0; place < shares.rows; ++place) {
        for (int method = 0; method < shares.columns; ++method)
            shares.view().row(place)[method] = static_cast<float>(scores.regret(rows[place], method) / widest);
    }
    return shares;
}

} // namespace rulewright
