#pragma once

#include "app/gui/widgets/grid_model.h"
#include "core/stats/league.h"

namespace rulewright::gui {

/// Those that the trials cannot tell from the leader are in bold.
[[nodiscard]] Grid gridOf(const League& league, const QString& rivals, const QString& measure);

} // namespace rulewright::gui
