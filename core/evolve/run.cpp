#include "core/evolve/run.h"

#include "core/evolve/operators.h"
#include "core/evolve/survival.h"

#include <numeric>

namespace rulewright {
namespace {

/// Gives every component a mark of its own. In a very long genome they repeat.
void mark(Genome& genome, std::uint8_t first)
{
    int marked = 0;
    const auto next = [&] {
        return static_cast<std::uint8_t>(first + marked++ % (Event::secondMark - Event::firstMark));
    };
    for (GeneRule& rule : genome.rules) {
        rule.methodMark = next();
        for (Gene& gene : rule.genes)
            gene.mark = next();
    }
}

} // namespace

Run::Run(const Problem& problem, const GenePool& pool, int index, Detail detail)
    : m_problem(problem)
    , m_pool(pool)
    , m_detail(detail)
    , m_random(problem.settings().seed, index)
    , m_members(problem.settings().population)
{
    std::ranges::copy_if(mutations, std::back_inserter(m_mutations),
                         [&](Operator op) { return problem.settings().uses(op); });
    std::vector<Fitness> fitnesses;
    const std::optional<Genome> offered = problem.begin(index, m_scratch, m_random);
    for (Member& member : m_members) {
        const bool takesOffer = offered && &member == &m_members.back() && pool.keepsLocks(*offered);
        member.genome = takesOffer ? *offered : pool.founder(static_cast<int>(fitnesses.size()), m_random);
        member.fitness = fitnesses.emplace_back(problem.fitnessOf(member.genome, m_scratch, Problem::hopeless));
    }
    m_population = chooseSurvivors(fitnesses, problem.settings());
    record(true);
}

void Run::finishGeneration()
{
    for (const int start = generation(); generation() == start;)
        advance(nullptr);
}

Event Run::step()
{
    Event event{.generation = generation() + 1};
    while (!advance(&event)) { }
    return event;
}

void Run::rest()
{
    m_members.resize(m_population.size() + m_born);
    m_members.shrink_to_fit();
    m_scratch.gaps.clear();
}

bool Run::advance(Event* event)
{
    const std::size_t children = crossovers.size() * (m_population.size() / 2 * 2);
    m_members.resize(m_population.size() + children);
    if (m_mutated < m_born)
        return mutateChild(event);
    if (std::size_t(m_born) < children)
        return breedPair(event);
    select(event);
    return true;
}

bool Run::breedPair(Event* event)
{
    // The crossovers take turns, so that a class sees all three within a few steps.
    const Operator op = crossovers[m_born / 2 % crossovers.size()];
    const auto count = static_cast<int>(m_population.size());
    const int firstRank = m_random.below(count);
    const std::array parents{&member(firstRank), &member((firstRank + 1 + m_random.below(count - 1)) % count)};
    const std::span children(m_members.data() + count + m_born, 2);
    m_born += 2;
    for (const int side : {0, 1}) {
        children[side].genome = parents[side]->genome;
        children[side].birth = {generation() + 1, {parents[side]->id, Birth::none}};
    }
    if (!m_problem.settings().uses(op))
        return false;

    if (event != nullptr) {
        mark(children[0].genome, Event::firstMark);
        mark(children[1].genome, Event::secondMark);
        event->before = {children[0].genome, children[1].genome};
    }
    const int place = cross(op, children[0].genome, children[1].genome, m_random);
    const bool allowed = m_pool.keepsLocks(children[0].genome) && m_pool.keepsLocks(children[1].genome);
    if (event != nullptr)
        *event = {op, event->generation, event->before, {children[0].genome, children[1].genome}, place, !allowed};
    for (const int side : {0, 1}) {
        if (allowed)
            children[side].birth = {generation() + 1, {parents[side]->id, parents[1 - side]->id}, op};
        else
            children[side].genome = parents[side]->genome;
    }
    return true;
}

bool Run::mutateChild(Event* event)
{
    Member& child = m_members[m_population.size() + m_mutated++];
    const bool mutates = m_random.uniform() < m_problem.settings().mutationRate && !m_mutations.empty();
    if (mutates) {
        const Operator op = m_random.pick(m_mutations);
        if (event != nullptr)
            mark(child.genome, Event::firstMark);
        Genome mutant = child.genome;
        mutate(op, mutant, m_pool, m_random);
        const bool allowed = m_pool.keepsLocks(mutant);
        if (event != nullptr)
            *event = {op, event->generation, {child.genome}, {mutant}, 0, !allowed};
        if (allowed) {
            child.genome = mutant;
            child.birth.mutation = op;
        }
    }
    child.fitness = m_problem.fitnessOf(child.genome, m_scratch, m_members[m_population.back()].fitness.merit);
    return mutates;
}

void Run::select(Event* event)
{
    const auto count = static_cast<int>(m_population.size());
    if (const std::optional<Genome> better = m_problem.refined(member(0).genome, m_scratch);
        better && m_pool.keepsLocks(*better)) {
        m_members.back() = {
            *better,
            m_problem.fitnessOf(*better, m_scratch, Problem::hopeless),
            {.generation = generation() + 1, .parents = {member(0).id, Birth::none}, .isRefined = true}};
    }
    std::vector<int> places = m_population;
    std::vector<Fitness> fitnesses;
    fitnesses.reserve(m_members.size());
    for (const int place : m_population)
        fitnesses.push_back(m_members[place].fitness);
    // Under the thesis's selection, a child that does not beat the worst parent has no chance. Most don't.
    const bool plain = m_problem.settings().preset == Preset::Thesis && !m_problem.settings().minimiseTime;
    double bar = Problem::hopeless;
    if (plain)
        bar = fitnesses.back().merit;
    for (int place = count; place < std::ssize(m_members); ++place) {
        if (m_members[place].fitness.merit > bar) {
            places.push_back(place);
            fitnesses.push_back(m_members[place].fitness);
        }
    }
    if (event != nullptr)
        event->before = {member(0).genome};

    m_population = chooseSurvivors(fitnesses, m_problem.settings());
    std::vector<bool> occupied(m_members.size());
    for (int& survivor : m_population)
        occupied[survivor = places[survivor]] = true;
    int newcomers = 0;
    int vacant = 0;
    for (int& survivor : m_population) {
        if (survivor < count)
            continue;
        while (occupied[vacant])
            ++vacant;
        m_members[vacant] = m_members[survivor];
        survivor = vacant++;
        ++newcomers;
    }
    m_born = m_mutated = 0;
    record(newcomers > 0);
    if (event != nullptr) {
        event->after = {member(0).genome};
        event->place = newcomers;
    }
}

void Run::record(bool changed)
{
    if (!changed)
        return m_history.push_back(m_history.back());

    double sum = 0.0;
    std::vector<const Genome*> genomes;
    for (const int place : m_population) {
        Member& member = m_members[place];
        sum += member.fitness.merit;
        genomes.push_back(&member.genome);
        if (m_detail == Detail::Ancestry && member.id == Birth::none) {
            member.id = static_cast<int>(m_ancestors.size());
            m_ancestors.push_back(member);
        }
    }
    // Scoring it again can cost more than a generation.
    const bool hasNewBest = m_history.empty() || member(0).fitness != m_recordedBest;
    m_recordedBest = member(0).fitness;
    m_history.push_back(
        {.best = m_problem.merit(member(0).fitness.merit),
         .mean = m_problem.merit(sum / static_cast<double>(genomes.size())),
         .worst = m_problem.merit(m_members[m_population.back()].fitness.merit),
         .trainScore =
             hasNewBest ? m_problem.trainScoreOf(member(0).genome, member(0).fitness) : m_history.back().trainScore,
         .testScore = hasNewBest ? m_problem.testScoreOf(member(0).genome) : m_history.back().testScore,
         .diversity = m_detail == Detail::Least ? unknown : m_problem.disagreementOf(genomes, m_scratch)});
}

} // namespace rulewright
