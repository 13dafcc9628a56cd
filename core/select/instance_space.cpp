#include "core/select/instance_space.h"

#include "core/base/random.h"
#include "core/rules/table_scoring.h"
#include "core/stats/summary.h"
#include "core/table/ranking.h"

#include <cmath>

namespace rulewright {
namespace {

using NumberColumns = std::vector<std::vector<double>>;

double innerOf(const std::vector<double>& first, const std::vector<double>& second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

void addMultiple(std::vector<double>& sums, const std::vector<double>& values, double factor)
{
    std::ranges::transform(sums, values, sums.begin(), [=](double sum, double value) { return sum + factor * value; });
}

void normalise(std::vector<double>& values)
{
    const double length = std::sqrt(innerOf(values, values));
    std::ranges::transform(values, values.begin(), [=](double value) { return length > 0 ? value / length : 0.0; });
}

/// Centred ranks of unit length. An unknown value is in the middle.
std::vector<double> standardised(std::vector<double> values)
{
    std::vector<double> known;
    std::ranges::copy_if(values, std::back_inserter(known), [](double value) { return !std::isnan(value); });
    const std::vector<double> ranks = ranksOf(known);
    for (auto rank = ranks.begin(); double& value : values)
        value = std::isnan(value) ? 0.0 : *rank++ - static_cast<double>(known.size() + 1) / 2;
    normalise(values);
    return values;
}

/// By power iteration. A little of the features' own variance settles what the targets leave open.
std::vector<double> strongestWeights(const NumberColumns& features, const NumberColumns& targets, int rows,
                                     const Work& work)
{
    constexpr int iterations = 40;
    constexpr double ownVariance = 0.01;
    std::vector<double> weights(features.size());
    std::ranges::generate(weights, [random = Random(0)]() mutable { return random.uniform(); });
    for (int left = iterations; left > 0; --left) {
        work.checkpoint();
        std::vector<double> mixture(rows);
        for (std::size_t feature = 0; feature < features.size(); ++feature)
            addMultiple(mixture, features[feature], weights[feature]);
        std::vector<double> image(rows);
        addMultiple(image, mixture, ownVariance);
        for (const std::vector<double>& target : targets)
            addMultiple(image, target, innerOf(target, mixture));
        std::ranges::transform(features, weights.begin(), [&](const auto& feature) { return innerOf(feature, image); });
        normalise(weights);
    }
    return weights;
}

void findWinners(const ResultsTable& table, InstanceSpace& space)
{
    const ScoreMatrix scores(table);
    const std::vector<int> rows = table.rowsOf();
    std::vector<int> methods = bestMethods(table, table.methods.size());
    std::vector<int> wins(table.methods.size());
    for (const int row : rows) {
        const auto isBest = [&](int method) { return scores.regret(row, method) == 0; };
        const auto winner = std::ranges::find_if(methods, isBest);
        const bool isContested = winner != methods.end() && !std::ranges::all_of(methods, isBest);
        space.winners.push_back(isContested ? *winner : -1);
        if (isContested)
            ++wins[*winner];
    }
    std::erase_if(methods, [&](int method) { return wins[method] == 0; });
    std::ranges::stable_sort(methods, std::greater(), [&](int method) { return wins[method]; });
    space.leaders = methods;
}

} // namespace

InstanceSpace InstanceSpace::of(const ResultsTable& table, const Work& work)
{
    const std::vector<int> rows = table.rowsOf();
    const ScoreMatrix scores(table);
    NumberColumns features;
    for (int feature = 0; feature < table.features.size(); ++feature) {
        work.checkpoint();
        features.push_back(standardised(table.featureColumn(feature, rows)));
    }
    NumberColumns regrets(table.methods.size(), std::vector<double>(rows.size()));
    for (int method = 0; method < table.methods.size(); ++method) {
        std::ranges::transform(rows, regrets[method].begin(), [&](int row) { return scores.regret(row, method); });
        regrets[method] = standardised(std::move(regrets[method]));
    }

    InstanceSpace space{.features = std::vector<int>(features.size())};
    std::vector<double> loads(features.size());
    for (std::vector<double>& coordinate : space.coordinates) {
        const std::vector<double> weights = strongestWeights(features, regrets, table.rowCount(), work);
        coordinate.resize(rows.size());
        for (std::size_t feature = 0; feature < features.size(); ++feature) {
            addMultiple(coordinate, features[feature], weights[feature]);
            loads[feature] += weights[feature] * weights[feature];
        }
        normalise(coordinate);
        for (std::vector<double>& feature : features) // The second is to show what the first does not.
            addMultiple(feature, coordinate, -innerOf(feature, coordinate));
        std::ranges::transform(coordinate, coordinate.begin(),
                               [&](double value) { return value * std::sqrt(rows.size()); });
    }
    std::iota(space.features.begin(), space.features.end(), 0);
    std::ranges::stable_sort(space.features, std::greater(), [&](int feature) { return loads[feature]; });
    findWinners(table, space);
    return space;
}

std::vector<int> whereGood(const ResultsTable& table, int method)
{
    constexpr double tolerance = 0.05;
    const ScoreMatrix scores(table);
    std::vector<int> marks(table.rows.size(), -1);
    for (int row = 0; row < table.rowCount(); ++row) {
        double range = 0.0;
        for (int other = 0; other < table.methods.size(); ++other)
            range = std::fmax(range, scores.regret(row, other));
        const bool timedOut = scores.at(row, method) >= table.scenario.cutoff.value_or(Region::open);
        if (table.rows[row].isScored())
            marks[row] = !timedOut && scores.regret(row, method) <= tolerance * range ? 1 : 0;
    }
    return marks;
}

std::vector<int> footprints(std::span<const QPointF> points, std::span<const int> marks)
{
    constexpr std::size_t neighbours = 7;
    constexpr std::size_t mostPoints = 2000;
    constexpr double reach = 0.09;
    std::vector<int> cells(std::size_t{footprintCells} * footprintCells, -1);
    std::vector<std::pair<double, int>> nearest;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const std::div_t place = std::div(cell, footprintCells);
        const QPointF centre = QPointF(place.rem + 0.5, place.quot + 0.5) / footprintCells;
        nearest.clear();
        for (std::size_t point = 0; point < points.size(); point += points.size() / mostPoints + 1) {
            const QPointF offset = points[point] - centre;
            if (const double square = QPointF::dotProduct(offset, offset);
                square < 4 * reach * reach && marks[point] >= 0)
                nearest.emplace_back(square, marks[point]);
        }
        const auto last = nearest.begin() + static_cast<std::ptrdiff_t>(std::min(neighbours, nearest.size()));
        std::partial_sort(nearest.begin(), last, nearest.end());
        for (auto voter = nearest.begin(); voter != last && nearest.front().first < reach * reach; ++voter) {
            if (2
                    * std::count_if(nearest.begin(), last,
                                    [&](const auto& other) { return other.second == voter->second; })
                > last - nearest.begin())
                cells[cell] = voter->second;
        }
    }
    return cells;
}

Region regionOf(const Rule& rule, const std::array<QString, 2>& features)
{
    Region region;
    for (const Condition& condition : rule.conditions) {
        const auto side = std::size_t(std::ranges::find(features, condition.feature) - features.begin());
        if (side == features.size() || !condition.divisor.isEmpty())
            region.isWhole = false;
        else if (condition.comparison == Comparison::Below)
            region.to[side] = std::min(region.to[side], condition.threshold);
        else
            region.from[side] = std::max(region.from[side], condition.threshold);
    }
    return region;
}

Rule ruleFor(const Region& region, const std::array<QString, 2>& features, const ResultsTable& table)
{
    Rule rule;
    for (const int side : {0, 1}) {
        if (std::isfinite(region.from[side]))
            rule.conditions.push_back({features[side], Comparison::Above, region.from[side]});
        if (std::isfinite(region.to[side]))
            rule.conditions.push_back({features[side], Comparison::Below, region.to[side]});
    }
    const TableScorer scorer(table);
    const std::vector<Choice> choices = scorer.choose({{rule, Rule()}});
    std::vector<int> rows = table.rowsOf(Group::Train);
    std::erase_if(rows, [&](int row) { return choices[row].rule > 0; });
    const std::optional<int> method = scorer.scores().singleBest(rows);
    if (!method || rule.conditions.empty())
        throw Error(Tr::tr("A rule needs a rectangle around some training rows with scores, but not around all."));
    rule.method = table.methods[*method];
    return rule;
}

} // namespace rulewright
