#pragma once

#include "core/ehhr/memory.h"
#include "core/ehhr/weight_search.h"
#include "core/table/results_table.h"

namespace rulewright {

struct MemorySettings {
    static constexpr int mostClusters = 20;
    static constexpr int mostRuns = 1000;

    EhhrInput input = EhhrInput::Tfidf;
    QStringList without; ///< Meta-features to leave out.
    bool intercept = true;
    /// Times the sum of the absolute weights. Without it, 18 weights learn a few dozen datasets by heart.
    double penalty = 0.02;
    int clusters = 2;
    int runs = 10;
    SearchSize search;
    std::uint64_t seed = 0;
};

/// A run of each algorithm, from the same start and with the same number of evaluations.
struct RunPair {
    WeightRun haga;
    WeightRun plain;
};

/// How memories do on families of datasets that they were fitted without.
struct UnseenErrors {
    std::vector<double> predictions; ///< For each of the memory's datasets.
    double error = unknown;
    double constantError = unknown; ///< Of the other families' median.
    double clusterAccuracy = unknown;
};

struct MemoryFit {
    Memory memory; ///< With the weights of HAGA's best run.
    double error = 0.0; ///< The mean absolute error on its own datasets.
    std::vector<RunPair> runs;
    QStringList families; ///< Of each of the memory's datasets.
    UnseenErrors unseen; ///< Unknown if there is only one family.

    /// Sentences on the errors, and on which algorithm won.
    [[nodiscard]] QStringList summary() const;
};

/// Learns from the rows in which all six classifiers were measured, and throws an Error if there are too few.
/// `onRuns` hears all the runs that have ended, one call at a time.
[[nodiscard]] MemoryFit fitMemory(const ResultsTable& table, const MemorySettings& settings, const Work& work = {},
                                  const std::function<void(const std::vector<RunPair>&)>& onRuns = {});

} // namespace rulewright
