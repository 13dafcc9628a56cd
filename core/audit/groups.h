#pragma once

#include "core/audit/audit.h"

namespace rulewright {

/// Groups the rows by their cells in one column: by month if they are dates, and else by value, with the rarest
/// together. Throws an Error if days cannot be told from months.
void groupRows(AuditedFile& file, const Texts& cells, const QString& column);

} // namespace rulewright
