#include "core/select/baselines.h"

#include "core/select/portfolio.h"
#include "core/select/schedule_fitter.h"
#include "core/stats/summary.h"
#include "core/table/score_matrix.h"

#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

int leastOf(const float* values, int count)
{
    return static_cast<int>(std::min_element(values, values + count) - values);
}

/// The method with the least regret among the ten nearest rows, by standardised features. Learned rows come first.
std::vector<int> picksOfNeighbours(std::span<const FeatureColumn> columns, const DenseMatrix& regrets, const Work& work)
{
    constexpr int neighbours = 10;
    constexpr double farthest = 3.0; // Deviations, so that one outlier does not decide.
    std::vector<FeatureColumn> scaled(columns.begin(), columns.end());
    for (FeatureColumn& column : scaled) {
        const Summary summary = summarise({column.begin(), column.begin() + regrets.rows});
        for (double& value : column) {
            value = (value - summary.mean) / summary.deviation;
            value = std::isfinite(value) ? std::clamp(value, -farthest, farthest) : 0.0;
        }
    }
    std::vector<int> picks;
    for (auto row = std::size_t(regrets.rows); row < columns.front().size(); ++row) {
        work.checkpoint();
        std::vector<double> distances(regrets.rows);
        for (const FeatureColumn& column : scaled) {
            for (int other = 0; other < regrets.rows; ++other)
                distances[other] += (column[other] - column[row]) * (column[other] - column[row]);
        }
        std::vector<int> order(regrets.rows);
        std::iota(order.begin(), order.end(), 0);
        const int count = std::min(neighbours, regrets.rows);
        std::ranges::partial_sort(order, order.begin() + count, {},
                                  [&](int other) { return std::pair(distances[other], other); });
        std::vector<float> sums(regrets.columns);
        for (const int other : std::span(order).first(count))
            std::transform(sums.begin(), sums.end(), regrets.view().row(other), sums.begin(), std::plus());
        picks.push_back(leastOf(sums.data(), regrets.columns));
    }
    return picks;
}

std::vector<int> picksOfForest(std::span<const FeatureColumn> columns, const DenseMatrix& regrets, std::uint64_t seed,
                               const Work& work)
{
    const DenseMatrix foretold = RegressionForest(columns, regrets, {.seed = seed}, work).smooth(regrets);
    std::vector<int> picks;
    for (int row = regrets.rows; row < foretold.rows; ++row)
        picks.push_back(leastOf(foretold.view().row(row), foretold.columns));
    return picks;
}

} // namespace

std::vector<Baseline> scoreBaselines(const ResultsTable& table, std::span<const int> learned,
                                     std::span<const int> tested, std::uint64_t seed, const Work& work)
{
    std::vector<int> all(learned.begin(), learned.end());
    all.insert(all.end(), tested.begin(), tested.end());
    std::vector<FeatureColumn> columns;
    std::vector<int> steps;
    for (const Subject& subject : Repertoire::of(table).subjects) {
        columns.push_back(subject.columnOf(table, all));
        if (table.scenario.hasFeatureCosts())
            std::ranges::copy(table.scenario.stepsFor(table.features[subject.feature]), std::back_inserter(steps));
    }
    const ScoreMatrix scores(table);
    const auto scored = [&](const std::vector<Turn>& first, const std::vector<int>& picks) {
        std::vector<double> results;
        for (std::size_t place = 0; place < tested.size(); ++place) {
            InstanceClock clock(table, tested[place]);
            clock.run(first);
            if (!picks.empty()) {
                std::ranges::for_each(steps, std::bind_front(&InstanceClock::compute, &clock));
                clock.run(std::array{Turn{picks[place]}});
            }
            results.push_back(table.scenario.cutoff ? clock.par10() : scores.at(tested[place], picks[place]));
        }
        return results;
    };

    const DenseMatrix regrets = regretsOf(table, learned);
    const std::vector<int> ofForest = picksOfForest(columns, regrets, seed, work);
    std::vector<Baseline> baselines{
        {u"neighbours"_s, Tr::tr("Nearest neighbours"), scored({}, picksOfNeighbours(columns, regrets, work))},
        {u"forest"_s, Tr::tr("Random forest"), scored({}, ofForest)}};
    if (table.scenario.cutoff) {
        constexpr int solversInSchedule = 5;
        const ScheduleFitter fitter(table, learned);
        const ScheduleFitter::Plan plan = fitter.fit(std::vector<float>(learned.size(), 1.0F), {}, solversInSchedule);
        baselines.insert(baselines.begin(),
                         {u"schedule"_s, Tr::tr("One schedule for all"), scored(fitter.turnsOf(plan, {}), {})});
        baselines.push_back({u"presolved_forest"_s, Tr::tr("Random forest after a presolver"),
                             scored(fitter.turnsOf(fitter.fitPresolver()), ofForest)});
    }
    return baselines;
}

} // namespace rulewright
