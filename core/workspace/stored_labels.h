#pragma once

#include "core/base/record.h"
#include "core/label/label_book.h"
#include "core/workspace/store.h"

/// A stored dataset is never rewritten for a label. Each change is an item of its own, replayed on opening.
namespace rulewright {

void storeChange(Store& store, qint64 datasetId, const LabelChange& change);

/// Nothing if its labels were never changed. Throws DamagedRecord.
[[nodiscard]] std::optional<LabelBook> loadLabels(const Store& store, qint64 datasetId,
                                                  const std::shared_ptr<const Dataset>& stored);

[[nodiscard]] Record recordOfScheme(const Scheme& scheme);
[[nodiscard]] Scheme schemeIn(const Record& record);

} // namespace rulewright
