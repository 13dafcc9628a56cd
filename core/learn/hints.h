#pragma once

#include "core/base/texts.h"
#include "core/base/work.h"
#include "core/numeric/sparse_matrix.h"

namespace rulewright {

struct Dataset;
class Vectoriser;

/// What a dataset says of its classes beside its labels, as dense rows of an encoder.
struct Hints {
    /// For each class, the direction in which its name and description differ from the others. It has no rows if the
    /// names are mere numbers or letters.
    SparseMatrix names{0};
    SparseMatrix unlabelled{0};

    [[nodiscard]] static Hints of(const Dataset& dataset, const Vectoriser& vectoriser, std::uint64_t seed,
                                  const Work& work);
};

/// More would gain little, and each must be encoded.
constexpr int mostUnlabelled = 500;
/// In their plain form.
[[nodiscard]] Texts sampleOfUnlabelled(const Dataset& dataset, std::uint64_t seed);

/// Each class as an encoder should read it: "card_lost" as "card lost", and with its description. There are none
/// unless most have a word.
[[nodiscard]] Texts classesAsTexts(const Dataset& dataset);

} // namespace rulewright
