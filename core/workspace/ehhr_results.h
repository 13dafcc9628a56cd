#pragma once

#include "core/ehhr/memory.h"
#include "core/study/study.h"
#include "core/workspace/store.h"

namespace rulewright {

/// Scores the six classifiers on each corpus as the shipped ones were scored, and keeps that in the workspace.
ResultsTable measureForEhhr(const std::shared_ptr<Store>& store, std::vector<StudyCorpus> corpora, EhhrInput input,
                            Settings settings, const Work& work = {});

/// The shipped rows, then those that were measured in this workspace.
[[nodiscard]] ResultsTable ehhrResults(const std::shared_ptr<Store>& store);

} // namespace rulewright
