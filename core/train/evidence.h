#pragma once

#include "core/train/recommendation.h"

namespace rulewright {

/// A sentence on how the recommended recipe did against its closest rival, on the table's corpora that are like the
/// dataset: the same rule decides them, and they are nearest to it in size. It is empty if there are too few.
[[nodiscard]] QString evidenceFor(const Recommendation& advice, const ResultsTable& table, const Settings& settings);

} // namespace rulewright
