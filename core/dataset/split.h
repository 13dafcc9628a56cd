#pragma once

#include "core/base/random.h"
#include "core/dataset/dataset.h"

namespace rulewright {

/// Documents by rising number.
struct Split {
    std::vector<int> kept;
    std::vector<int> heldOut;
};

/// Holds out about `share` of each class. Duplicates stay on one side, and every class keeps a document.
/// The order of the rows makes no difference.
[[nodiscard]] Split stratifiedSplit(const Dataset& dataset, double share, Random random, const Work& work = {});

/// At most `count` documents, with the classes in proportion.
[[nodiscard]] std::vector<int> stratifiedSample(const Dataset& dataset, int count, Random random);

struct SharedLabels {
    QStringList classes; ///< The known ones, then those that only the dataset has.
    std::vector<int> truth; ///< The dataset's labels, as places in `classes`.
};

[[nodiscard]] SharedLabels shareLabels(const QStringList& known, const Dataset& dataset);

/// Documents to fit on, and others to score on.
struct Holdout {
    Dataset fitting;
    Dataset scoring;
    QStringList classes; ///< Those of the fitting part, then those that only the scoring part has.
    std::vector<int> truth; ///< The scoring part's labels, as places in `classes`.
    bool separateTest = false; ///< The scoring part was given, not split off.
    QStringList warnings;
};

/// The 80/20 split that recommending, training and benchmarking share.
[[nodiscard]] Holdout holdOut(const Dataset& dataset, std::uint64_t seed, const Work& work = {});
[[nodiscard]] Holdout holdOut(Dataset fitting, Dataset test, const Work& work = {});

} // namespace rulewright
