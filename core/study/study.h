#pragma once

#include "core/study/study_table.h"

namespace rulewright {

/// Each is called one call at a time, but from any thread.
struct StudyListener {
    std::function<void(double seconds)> onEstimate = [](double) {};
    std::function<void(const QString&)> onWarning = [](const QString&) {};
    std::function<void(const ResultsTable& planned)> onSaved = [](const ResultsTable&) {};
};

/// Adds the rows of each corpus to the ledger's table, which is saved as they come in, and however the study ends.
/// Cells that it holds for the same documents and settings are not computed again. Its other rows and columns stay.
/// Returns only what the plan covers.
ResultsTable runStudy(const StudyPlan& plan, const StudyLedger& ledger, const Work& work = {},
                      const StudyListener& listener = {});

/// Scores the table's own methods on up to 4,000 documents of one more corpus, as a row of the train group.
[[nodiscard]] ResultsTable withRowFor(const StudyCorpus& corpus, ResultsTable table, const Settings& settings,
                                      const Work& work = {});

} // namespace rulewright
