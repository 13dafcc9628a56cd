#pragma once

#include "core/evolve/gene_pool.h"

namespace rulewright {

struct Birth {
    static constexpr int none = -1;

    int generation = 0;
    std::array<int, 2> parents{none, none}; ///< Places in Run::ancestors(). The first gave the child its beginning.
    std::optional<Operator> crossover;
    std::optional<Operator> mutation;
    bool isRefined = false; ///< By local search, from its one parent.
};

struct Member {
    Genome genome;
    Fitness fitness;
    Birth birth;
    int id = Birth::none; ///< Its place in Run::ancestors(), if the run keeps them.
};

/// A population after selection. Fitness is in the table's units, so the best is the lowest for costs.
struct GenerationStats {
    double best = 0.0;
    double mean = 0.0;
    double worst = 0.0;
    double trainScore = 0.0; ///< Of the best member, as is the next.
    double testScore = unknown;
    double diversity = unknown;
};

/// One thing that a run did.
struct Event {
    /// Where the marks of the first and the second genome start.
    static constexpr std::uint8_t firstMark = 1;
    static constexpr std::uint8_t secondMark = 128;

    std::optional<Operator> op; ///< Nothing for the selection that ends a generation.
    int generation = 0;
    std::vector<Genome> before;
    std::vector<Genome> after;
    int place = 0; ///< What cross() returned, or how many children survived.
    bool undone = false; ///< It would have changed a locked rule.
};

/// One run of the thesis's Algorithm 1. It takes the same course however it is stepped.
class Run {
public:
    enum class Detail {
        Least,
        Diversity,
        Ancestry, ///< Diversity too.
    };

    Run(const Problem& problem, const GenePool& pool, int index, Detail detail);

    /// How many are complete. The first population is generation 0.
    [[nodiscard]] int generation() const { return static_cast<int>(m_history.size()) - 1; }
    [[nodiscard]] const std::vector<GenerationStats>& history() const { return m_history; }
    /// By rank, the fittest first.
    [[nodiscard]] const Member& member(int rank) const { return m_members[m_population[rank]]; }
    /// Everyone who ever survived a selection.
    [[nodiscard]] const std::vector<Member>& ancestors() const { return m_ancestors; }

    void finishGeneration();
    /// Applies the next crossover, mutation or selection.
    [[nodiscard]] Event step();
    /// Frees the room that children took.
    void rest();

private:
    /// Returns whether anything happened that `event`, if there is one, now tells.
    bool advance(Event* event);
    bool breedPair(Event* event);
    bool mutateChild(Event* event);
    void select(Event* event);
    void record(bool changed);

    const Problem& m_problem;
    const GenePool& m_pool;
    const Detail m_detail;
    Random m_random;
    std::vector<Operator> m_mutations;
    Problem::Scratch m_scratch;

    std::vector<Member> m_members; ///< The population in no order, and then room for its children.
    std::vector<int> m_population;
    int m_born = 0;
    int m_mutated = 0;
    std::vector<GenerationStats> m_history;
    Fitness m_recordedBest;
    std::vector<Member> m_ancestors;
};

} // namespace rulewright
