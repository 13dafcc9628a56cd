#pragma once

#include "app/cli/command.h"

namespace rulewright::cli {

/// In roff. It is made from the commands themselves, so it cannot fall behind them.
[[nodiscard]] QString manPage(const std::vector<Command>& commands);

} // namespace rulewright::cli
