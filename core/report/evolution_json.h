#pragma once

#include "core/evolve/outcome.h"

#include <QJsonArray>
#include <QJsonObject>

/// What the command line and the library report of rules. docs/command-line.md lists the keys.
namespace rulewright {

/// As [[solver, seconds], …].
[[nodiscard]] QJsonArray asJson(const std::vector<TimeSlice>& schedule);
[[nodiscard]] QJsonObject toJson(const EvolutionTask& task, const Evolved& evolved);

} // namespace rulewright
