#include "core/select/schedule_fitter.h"

#include "core/numeric/simd.h"

#include <cmath>
#include <numeric>

namespace rulewright {
namespace {

constexpr std::array ladder{0.001, 0.002, 0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2,  0.3,  0.4, 0.5,
                            0.55,  0.6,   0.65,  0.7,  0.75, 0.8,  0.85, 0.9, 0.93, 0.96, 0.98, 1.0};
constexpr int rungs = ladder.size();
/// What a further solver must save, in timeouts.
constexpr float priceOfSolver = 0.3F;

int rungNear(double share)
{
    return static_cast<int>(std::ranges::min_element(ladder, {}, [=](double rung) { return std::abs(rung - share); })
                            - ladder.begin());
}

double shareOf(const ScheduleFitter::Plan& plan)
{
    return std::transform_reduce(plan.begin(), plan.end(), 0.0, std::plus(),
                                 [](auto share) { return ladder[share.rung]; });
}

float sumOfProducts(const float* first, const float* second, int count)
{
    const int whole = count / simd::lanes * simd::lanes; // The vector loop would read past the rest.
    return std::inner_product(first + whole, first + count, second + whole, simd::dotProduct(first, second, whole));
}

void multiplyBy(std::vector<float>& values, const float* factors)
{
    std::transform(values.begin(), values.end(), factors, values.begin(), std::multiplies());
}

} // namespace

ScheduleFitter::ScheduleFitter(const ResultsTable& table, std::span<const int> rows)
    : m_cutoff(table.scenario.cutoff.value_or(1.0))
    , m_rows(static_cast<int>(rows.size()))
{
    // A log-logistic blur: with half or twice the measured time, the chance of solving is 9% or 91%.
    constexpr double sharpness = 3.3;
    m_misses.reserve(std::size_t{rungs} * table.methods.size() * m_rows);
    for (int solver = 0; solver < table.methods.size(); ++solver) {
        std::vector<float>& times = m_times.emplace_back();
        std::vector<double> powers;
        for (const int row : rows) {
            times.push_back(static_cast<float>(std::clamp(table.rows[row].cells[solver].score / m_cutoff, 0.0, 1.0)));
            powers.push_back(std::pow(times.back(), sharpness));
        }
        for (const double share : ladder) {
            const double scale = std::pow(share, -sharpness);
            for (const double power : powers)
                m_misses.push_back(power < 1 ? static_cast<float>(1 - (1 + power) / (1 + power * scale)) : 1.0F);
        }
    }
}

ScheduleFitter::Plan ScheduleFitter::fitPresolver() const
{
    const std::vector<float> weights(m_rows, 1.0F);
    const int main = solversByLoss(weights).front();
    Plan plan = helpersFor(main, weights, {.helpers = 3, .longestHelp = 0.005});
    if (!plan.empty()) // Or the many instances that it solves at once would wait for all its helpers.
        plan.insert(plan.begin(), {main, 1});
    return plan;
}

ScheduleFitter::Plan ScheduleFitter::fit(std::span<const float> weights, const Plan& presolver, int mostSolvers) const
{
    constexpr std::size_t mainsTried = 2;
    const Limits limits{.helpers = mostSolvers - 1, .budget = 1 - shareOf(presolver)};
    const std::vector<int> solvers = solversByLoss(weights);
    Plan best;
    float least = std::numeric_limits<float>::infinity();
    for (const int main : std::span(solvers).first(std::min(solvers.size(), mainsTried))) {
        Plan plan = helpersFor(main, weights, limits);
        plan.push_back({main, rungNear(limits.budget - shareOf(plan))});
        for (auto place = std::ssize(plan) - 1; place >= 0; --place) { // The main one, at each place among its helpers.
            const float loss = sumOfProducts(lossesOf(plan).data(), weights.data(), m_rows)
                + priceOfSolver * static_cast<float>(plan.size());
            if (loss < least)
                std::tie(least, best) = std::pair(loss, plan);
            if (place > 0)
                std::swap(plan[place], plan[place - 1]);
        }
    }
    return best;
}

std::vector<float> ScheduleFitter::missesOf(const Plan& plan) const
{
    std::vector<float> chances(m_rows, 1.0F);
    for (const Share share : plan)
        multiplyBy(chances, misses(share));
    return chances;
}

std::vector<float> ScheduleFitter::lossesOf(const Plan& plan) const
{
    constexpr auto weightOfTime = static_cast<float>(1 / Scenario::penalty);
    std::vector<float> chances(m_rows, 1.0F);
    std::vector<float> losses(m_rows);
    for (const Share share : plan) {
        const auto limit = static_cast<float>(ladder[share.rung]);
        for (int row = 0; row < m_rows; ++row)
            losses[row] += weightOfTime * chances[row] * std::min(m_times[share.solver][row], limit);
        multiplyBy(chances, misses(share));
    }
    for (int row = 0; row < m_rows; ++row)
        losses[row] += (1 - weightOfTime) * chances[row];
    return losses;
}

std::vector<Turn> ScheduleFitter::turnsOf(const Plan& presolver) const
{
    std::vector<Turn> turns(presolver.size());
    std::ranges::transform(presolver, turns.begin(), [&](Share share) {
        return Turn{share.solver, roundedTo(ladder[share.rung] * m_cutoff, 2)};
    });
    return turns;
}

std::vector<Turn> ScheduleFitter::turnsOf(const Plan& plan, const Plan& presolver) const
{
    std::vector<Turn> turns = turnsOf(plan);
    const auto longest = std::ranges::max_element(plan, {}, &Share::rung);
    const double others = shareOf(presolver) + shareOf(plan) - ladder[longest->rung];
    turns[longest - plan.begin()].seconds = roundedTo((1 - others) * m_cutoff, 3);
    turns.back() = {turns.back().method};
    return turns;
}

ScheduleFitter::Plan ScheduleFitter::planOf(std::span<const Turn> turns, const Plan& presolver) const
{
    Plan plan;
    for (const auto& [solver, seconds] : turns)
        plan.push_back({solver, rungNear(std::min(seconds / m_cutoff, 1 - shareOf(presolver) - shareOf(plan)))});
    return plan;
}

const float* ScheduleFitter::misses(Share share) const
{
    return m_misses.data() + (std::ptrdiff_t{share.solver} * rungs + share.rung) * m_rows;
}

std::vector<int> ScheduleFitter::solversByLoss(std::span<const float> weights) const
{
    std::vector<int> solvers(m_times.size());
    std::iota(solvers.begin(), solvers.end(), 0);
    std::vector<double> losses(solvers.size());
    std::ranges::transform(solvers, losses.begin(), [&](int solver) {
        return Scenario::penalty * sumOfProducts(misses({solver, rungs - 1}), weights.data(), m_rows)
            + sumOfProducts(m_times[solver].data(), weights.data(), m_rows);
    });
    std::ranges::stable_sort(solvers, {}, [&](int solver) { return losses[solver]; });
    return solvers;
}

/// They are added one by one, and then each is chosen again beside the others. The shortest comes first.
ScheduleFitter::Plan ScheduleFitter::helpersFor(int main, std::span<const float> weights, const Limits& limits) const
{
    Plan helpers;
    const auto addBest = [&] {
        const std::optional<Share> helper = bestHelper(main, helpers, weights, limits);
        if (helper)
            helpers.push_back(*helper);
        return helper.has_value();
    };
    while (std::ssize(helpers) < limits.helpers && addBest()) { }
    for (auto left = std::ssize(helpers) > 1 ? std::ssize(helpers) : 0; left > 0; --left) {
        helpers.erase(helpers.begin());
        addBest();
    }
    std::ranges::stable_sort(helpers, {}, &Share::rung);
    return helpers;
}

std::optional<ScheduleFitter::Share>
ScheduleFitter::bestHelper(int main, const Plan& others, std::span<const float> weights, const Limits& limits) const
{
    std::vector<float> open = missesOf(others);
    multiplyBy(open, weights.data());
    const double left = limits.budget - shareOf(others);
    float least = sumOfProducts(open.data(), misses({main, rungNear(left)}), m_rows) - priceOfSolver;
    std::optional<Share> best;
    std::vector<float> missed;
    for (int rung = 0; ladder[rung] <= std::min(limits.longestHelp, left / 2); ++rung) {
        missed = open;
        multiplyBy(missed, misses({main, rungNear(left - ladder[rung])}));
        for (int solver = 0; solver < std::ssize(m_times); ++solver) {
            const float loss = sumOfProducts(missed.data(), misses({solver, rung}), m_rows);
            if (loss < least && solver != main && std::ranges::count(others, solver, &Share::solver) == 0)
                std::tie(least, best) = std::pair(loss, Share{solver, rung});
        }
    }
    return best;
}

} // namespace rulewright
