#pragma once

#include "app/cli/invocation.h"
#include "core/evolve/problem.h"
#include "core/stats/league.h"

/// What the commands about rules, instances and homework share.
namespace rulewright::cli {

[[nodiscard]] QCommandLineOption problemOption();
/// It must be given.
[[nodiscard]] const Domain& chosenDomain(const Invocation& call);
/// The place of an option's value among the terms. The option must be set.
[[nodiscard]] int chosenTerm(const Invocation& call, const QString& option, const std::vector<Term>& terms);

/// For what is evolved on.
[[nodiscard]] QList<QCommandLineOption> subjectOptions();
/// Those, and the settings.
[[nodiscard]] QList<QCommandLineOption> taskOptions();
/// With `holdsOut`, a third of the instances are for testing.
[[nodiscard]] EvolutionTask chosenTask(const Invocation& call, bool holdsOut);

/// As JSON if that is wanted. `measure` heads the means.
void printLeague(const Invocation& call, const League& league, const QString& measure);

} // namespace rulewright::cli
