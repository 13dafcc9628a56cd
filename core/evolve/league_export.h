#pragma once

#include "core/stats/league.h"

namespace rulewright {

[[nodiscard]] QByteArray toCsv(const League& league);
/// A tabular that needs no package. Those that the trials cannot tell from the leader are in bold.
[[nodiscard]] QByteArray toLatex(const League& league, const QString& measure);

} // namespace rulewright
