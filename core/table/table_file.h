#pragma once

#include "core/base/file_lock.h"
#include "core/base/work.h"
#include "core/table/results_table.h"

namespace rulewright {

[[nodiscard]] QString shippedTablePath();
/// The one that the shipped rules were evolved on: the extended pool, at three sizes.
[[nodiscard]] QString shippedRecipeTablePath();

/// Its rows without the further sizes: one for each corpus and group.
[[nodiscard]] ResultsTable atMainSize(const ResultsTable& shipped);

/// A CSV file, or the folder of an ASlib scenario.
[[nodiscard]] ResultsTable readTable(const QString& path, const Work& work = {});

/// For whoever is about to read a table's file and write it back. Throws an Error if another process is doing that.
[[nodiscard]] std::shared_ptr<const FileLock> lockTable(const QString& path);

} // namespace rulewright
