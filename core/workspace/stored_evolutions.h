#pragma once

#include "core/evolve/problem.h"
#include "core/workspace/store.h"

namespace rulewright {

/// An evolution that has ended.
struct EvolutionEntry {
    QString table;
    QDateTime created;
    QByteArray settings; ///< As JSON.
    RuleSet rules;
    double trainScore = unknown;
    int generation = 0; ///< Where it ended.
    QString start; ///< The text of the rules that it started from, if any.
    /// The checksum of its table or instances. Empty if those were not kept.
    QString subject;
};

[[nodiscard]] std::vector<EvolutionEntry> loadEvolutions(const Store& store);
/// Evolutions on the same table or instances share one copy. Returns the entry with its subject and date.
[[nodiscard]] EvolutionEntry storeEvolution(Store& store, EvolutionEntry entry, const EvolutionTask& task);
/// With it, the evolution takes the same course again.
[[nodiscard]] EvolutionTask taskOf(const EvolutionEntry& entry, const Store& store, const Work& work = {});

} // namespace rulewright
