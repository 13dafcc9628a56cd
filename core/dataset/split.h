#pragma once

#include "core/base/random.h"
#include "core/dataset/dataset.h"
#include "core/dataset/duplicates.h"

namespace rulewright {

/// Documents by rising number.
struct Split {
    std::vector<int> kept;
    std::vector<int> heldOut;
};

/// Whether texts that differ only by a greeting, a signature or the like stay on one side, as duplicates always do.
enum class NearCopies {
    Together,
    TogetherIfCommon, ///< Over a third of the documents. Below that, a benchmark's splits stay those of the papers.
};

/// Holds out about `share` of each class. Duplicates stay on one side, and every class keeps a document.
/// The order of the rows makes no difference.
[[nodiscard]] Split stratifiedSplit(const Dataset& dataset, double share, Random random, const Work& work = {},
                                    NearCopies copies = NearCopies::TogetherIfCommon);

/// At most `count` documents, with the classes in proportion.
[[nodiscard]] std::vector<int> stratifiedSample(const Dataset& dataset, int count, Random random);

/// At most `count` documents of each class.
[[nodiscard]] std::vector<int> balancedSample(const Dataset& dataset, int count, Random random);

/// Each document's fold, with the classes in proportion and duplicates together. It is `folds` for a document that
/// must never be left out, so that every class has one outside each fold.
[[nodiscard]] std::vector<int> dealIntoFolds(const Dataset& dataset, int folds, Random random, const Work& work = {});

/// The same, but near-copies stay together too, and every document has a fold.
[[nodiscard]] std::vector<int> dealForValidation(const Dataset& dataset, int folds, Random random,
                                                 const Work& work = {});

/// Duplicates and near-copies. Some groups are empty.
[[nodiscard]] DuplicateGroups copiesAmong(const Texts& texts, const Work& work = {});

[[nodiscard]] Split splitOffFold(std::span<const int> foldOfDocument, int fold);

struct SharedLabels {
    QStringList classes; ///< The known ones, then those that only the dataset has.
    std::vector<int> truth; ///< The dataset's labels, as places in `classes`.
};

[[nodiscard]] SharedLabels shareLabels(const QStringList& known, bool isMultiLabel, const Dataset& dataset);

/// Documents to fit on, and others to score on.
struct Holdout {
    enum class Kind {
        Part, ///< The scoring part was split off.
        SeparateTest,
        EveryFold, ///< Both parts are the whole dataset, which is to be cross-validated.
    };

    Dataset fitting;
    Dataset scoring;
    QStringList classes; ///< Those of the fitting part, then those that only the scoring part has.
    std::vector<int> truth; ///< The scoring part's labels, as places in `classes`.
    Kind kind = Kind::Part;
    QStringList warnings;
};

constexpr double thesisScoringShare = 0.2;
constexpr double ehhrScoringShare = 0.3;

/// All of these leave out the documents whose label a model gave.
[[nodiscard]] Holdout holdOut(const Dataset& dataset, std::uint64_t seed, const Work& work = {},
                              double share = thesisScoringShare);
/// Nothing where holdOut() would throw an Error.
[[nodiscard]] std::optional<Holdout> tryToHoldOut(const Dataset& dataset, std::uint64_t seed, double share,
                                                  const Work& work = {},
                                                  NearCopies copies = NearCopies::TogetherIfCommon);

/// Which rows are scored. A file's newest rows tell more than random ones if its topics drift.
enum class HeldOutRows { Random, Last, First };

[[nodiscard]] Holdout holdOut(const Dataset& dataset, HeldOutRows rows, std::uint64_t seed, const Work& work = {},
                              double share = thesisScoringShare, NearCopies copies = NearCopies::TogetherIfCommon);
[[nodiscard]] Holdout holdOut(Dataset fitting, Dataset test, const Work& work = {});

} // namespace rulewright
