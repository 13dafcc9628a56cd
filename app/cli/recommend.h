#pragma once

#include "app/cli/invocation.h"
#include "core/train/plan.h"

/// What `recommend` and `train` share.
namespace rulewright::cli {

[[nodiscard]] QList<QCommandLineOption> recommendingOptions();
[[nodiscard]] TrainingOptions chosenOptions(const Invocation& call);

/// Reads the data, and warns of what `inspect` would. `notes` gets the same.
[[nodiscard]] std::shared_ptr<const Preparation> prepareData(const Invocation& call, Dataset loaded,
                                                             const TrainingOptions& options, QStringList& notes,
                                                             const Work& work);

void printRecommendation(const Recommendation& advice, int allDocuments);

} // namespace rulewright::cli
