#pragma once

#include "core/evolve/gene_pool.h"

/// The thesis's genetic operators (Algorithms 5 to 11), as docs/evolution.md defines them. They work in place.
namespace rulewright {

/// Turns two parents into their children. Returns how many rules come before the cut of a block crossover, or the
/// position that a rule crossover swapped, which is −1 for `else`.
int cross(Operator crossover, Genome& first, Genome& second, Random& random);

void mutate(Operator mutation, Genome& genome, const GenePool& pool, Random& random);

} // namespace rulewright
