#include "core/evolve/front.h"

#include "core/base/parallel.h"
#include "core/evolve/survival.h"

namespace rulewright {
namespace {

FrontPoint pointOf(const Evolution& evolution, const Genome& genome, const Fitness& fitness)
{
    const Problem& problem = evolution.problem();
    return {evolution.annotated(problem.decode(genome)), problem.trainScoreOf(genome, fitness),
            problem.testScoreOf(genome), fitness.seconds};
}

/// Each has one rule or one condition less. Locked rules stay.
std::vector<Genome> smallerThan(const Genome& genome)
{
    std::vector<Genome> smaller;
    for (int rule = 0; rule < genome.size(); ++rule) {
        if (genome[rule].locked)
            continue;
        smaller.emplace_back(genome).remove(rule);
        for (int condition = 0; condition < genome[rule].size && genome[rule].size > 1; ++condition) {
            GeneRule& shorter = smaller.emplace_back(genome)[rule];
            std::shift_left(shorter.genes.begin() + condition, shorter.genes.end(), 1);
            --shorter.size;
        }
    }
    return smaller;
}

} // namespace

std::vector<FrontPoint> timeFront(const Evolution& evolution)
{
    std::vector<const Member*> members;
    for (int index = 0; index < evolution.settings().runs && evolution.settings().minimiseTime; ++index) {
        for (int rank = 0; rank < evolution.settings().population; ++rank)
            members.push_back(&evolution.run(index).member(rank));
    }
    // First by merit, so that the charges count, and then by score, which is what the user sees.
    for (const bool byScore : {false, true}) {
        std::vector<Fitness> fitnesses;
        fitnesses.reserve(members.size());
        for (const Member* member : members) {
            fitnesses.push_back(member->fitness);
            fitnesses.back().merit = byScore ? evolution.problem().merit(member->fitness.score) : member->fitness.merit;
        }
        std::vector<const Member*> kept;
        for (const int place : paretoFront(fitnesses))
            kept.push_back(members[place]);
        members = std::move(kept);
    }
    std::vector<FrontPoint> front;
    front.reserve(members.size());
    for (const Member* member : members)
        front.push_back(pointOf(evolution, member->genome, member->fitness));
    return front;
}

std::vector<FrontPoint> sizeFront(const Evolution& evolution, const Work& work)
{
    const Problem& problem = evolution.problem();
    if (evolution.settings().preset == Preset::Committee)
        return {};
    Member member = evolution.run(evolution.bestRun()).member(0);
    std::vector front{pointOf(evolution, member.genome, member.fitness)};
    for (std::vector<Genome> options; !(options = smallerThan(member.genome)).empty();) {
        std::vector<Member> tried(options.size());
        parallelFor(static_cast<int>(options.size()), work.quiet(), [&](int option) {
            Problem::Scratch scratch;
            const Genome genome = problem.refined(options[option], scratch).value_or(options[option]);
            tried[option] = {genome, problem.fitnessOf(genome, scratch, Problem::hopeless)};
        });
        member = std::ranges::max(tried, {}, [&](const Member& each) { return problem.merit(each.fitness.score); });
        FrontPoint point = pointOf(evolution, member.genome, member.fitness);
        while (front.size() > 1 && problem.merit(point.score) >= problem.merit(front.back().score))
            front.pop_back();
        front.push_back(std::move(point));
    }
    return front;
}

} // namespace rulewright
