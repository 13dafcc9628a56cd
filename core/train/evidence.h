#pragma once

#include "core/train/recommendation.h"

namespace rulewright {

/// Adds how the recommended recipe did against its closest rival, and what each rule that is passed over would have
/// gained. Both rest on the table's corpora that are like the dataset: the same rule decides them, and they are nearest
/// to it in size. Nothing is said if there are too few.
void addEvidence(Recommendation& advice, const ResultsTable& table, const Settings& settings);

} // namespace rulewright
