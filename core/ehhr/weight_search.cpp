#include "core/ehhr/weight_search.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rulewright {
namespace {

struct Chromosome {
    std::vector<double> weights;
    double loss = 0.0;
};

using Chromosomes = std::vector<Chromosome>;

/// From −1 to 1, and mostly near 0.
double randomStep(Random& random)
{
    return random.uniform() - random.uniform();
}

const Chromosome& tournamentWinner(const Chromosomes& members, Random& random)
{
    const Chromosome& first = random.pick(members);
    const Chromosome& second = random.pick(members);
    return second.loss < first.loss ? second : first;
}

std::vector<double> crossed(const Chromosome& head, const Chromosome& tail, int point)
{
    std::vector<double> weights = tail.weights;
    std::copy_n(head.weights.begin(), point, weights.begin());
    return weights;
}

/// What both algorithms do alike. `advance` replaces the members, and returns whether to go on.
WeightRun search(const WeightProblem& problem, SearchSize size, Random& random, const Work& work,
                 const std::function<bool(Chromosomes& members, int iteration)>& advance)
{
    Chromosomes members(size.population, {std::vector<double>(problem.columns.size())});
    for (Chromosome& member : members) {
        std::ranges::generate(member.weights, [&] { return randomStep(random); });
        member.loss = problem.loss(member.weights);
    }
    WeightRun run;
    for (bool goesOn = true;; goesOn = advance(members, static_cast<int>(run.losses.size()) - 1)) {
        work.checkpoint();
        const Chromosome& best = *std::ranges::min_element(members, {}, &Chromosome::loss);
        const bool improves = run.losses.empty() || best.loss < run.losses.back();
        run.losses.push_back(improves ? best.loss : run.losses.back());
        if (improves)
            run.weights = best.weights;
        if (!goesOn || std::ssize(run.losses) > size.iterations)
            return run;
    }
}

/// The elite, then tournament winners, then random picks. None is taken twice.
void keepSurvivors(Chromosomes& members, int count, Random& random)
{
    std::ranges::stable_sort(members, {}, &Chromosome::loss);
    const int elite = std::max(1, count / 10);
    const int lucky = count / 20;
    for (int place = elite; place < count; ++place) {
        const auto draw = [&] { return place + random.below(static_cast<int>(members.size()) - place); };
        int chosen = draw();
        for (int rival = 0; rival < 2 && place < count - lucky; ++rival) {
            if (const int other = draw(); members[other].loss < members[chosen].loss)
                chosen = other;
        }
        std::swap(members[place], members[chosen]);
    }
    members.resize(count);
}

} // namespace

double WeightProblem::loss(std::span<const double> weights) const
{
    std::vector<double> errors = targets;
    double penalty = 0.0;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::ranges::transform(
            errors, columns[column], errors.begin(),
            [weight = weights[column]](double error, double value) { return error - weight * value; });
        penalty += penalties[column] * std::abs(weights[column]);
    }
    double total = 0.0;
    for (const double error : errors)
        total += std::abs(error);
    return total / static_cast<double>(errors.size()) + penalty;
}

WeightRun runHaga(const WeightProblem& problem, SearchSize size, Random random, const Work& work)
{
    constexpr std::array mutationRates{0.9, 0.95, 1.0, 1.0};
    constexpr double crossoverRate = 0.2;
    constexpr double longestStride = 1.5;
    constexpr double converged = 1e-6;
    const auto genes = static_cast<int>(problem.columns.size());
    return search(problem, size, random, work, [&](Chromosomes& members, int iteration) {
        const double mutationRate = mutationRates[iteration * mutationRates.size() / size.iterations];
        Chromosomes children(members.size());
        for (Chromosome& child : children) {
            const Chromosome& head = random.pick(members);
            const Chromosome& tail = random.pick(members);
            child.weights = crossed(head, tail, random.uniform() < crossoverRate ? random.below(genes) : 0);
            // A gene moves halfway to the other parent's, and along the gap between two more members. Such steps
            // shrink as the members agree, and follow features that go together.
            const Chromosome& from = random.pick(members);
            const Chromosome& to = random.pick(members);
            const double stride = longestStride * random.uniform();
            for (int gene = 0; gene < genes; ++gene) {
                if (random.uniform() < mutationRate)
                    child.weights[gene] += stride * (to.weights[gene] - from.weights[gene])
                        + (head.weights[gene] - child.weights[gene]) / 2;
            }
            child.loss = problem.loss(child.weights);
        }
        std::ranges::move(children, std::back_inserter(members));
        keepSurvivors(members, size.population, random);
        return members[members.size() / 2].loss - members.front().loss > converged;
    });
}

WeightRun runPlainGa(const WeightProblem& problem, SearchSize size, Random random, const Work& work)
{
    constexpr double mutationRate = 0.02;
    constexpr double longestStep = 0.1;
    return search(problem, size, random, work, [&](Chromosomes& members, int) {
        Chromosomes children(members.size());
        for (Chromosome& child : children) {
            const Chromosome& head = tournamentWinner(members, random);
            child.weights = crossed(head, tournamentWinner(members, random), static_cast<int>(head.weights.size() / 2));
            for (double& weight : child.weights)
                weight += random.uniform() < mutationRate ? longestStep * randomStep(random) : 0.0;
            child.loss = problem.loss(child.weights);
        }
        members = std::move(children);
        return true;
    });
}

} // namespace rulewright
