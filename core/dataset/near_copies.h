#pragma once

#include "core/dataset/duplicates.h"

namespace rulewright {

/// For each group of duplicates, the first group that it is a near-copy of, or else itself. Near-copies share most of
/// their runs of three words, leaving aside the runs that very many texts have, such as a usual greeting or footer.
/// The time is linear in the words.
[[nodiscard]] std::vector<int> nearCopyLeaders(const Texts& texts, const DuplicateGroups& groups, const Work& work);

} // namespace rulewright
