#include "core/evolve/outcome.h"

namespace rulewright {

Evolved outcomeOf(const Evolution& evolution, const EvolutionTask& task, Checks checks, const Work& work)
{
    Evolved evolved{evolution.bestRules()};
    evolved.standings = evolution.problem().standingsOf(evolved.rules);
    evolved.front =
        checks.sizes && !task.settings.minimiseTime ? sizeFront(evolution, work.quiet()) : timeFront(evolution);
    const bool hasBaselines = checks.baselines && !task.instances;
    const double validating = hasBaselines ? 0.3 : 1.0;
    if (checks.validates())
        evolved.validation = task.instances ? validate(evolved.rules, *task.instances, work.quiet())
                                            : validate(task, work.step(0.0, validating, Tr::tr("Validating")));
    if (hasBaselines)
        evolved.baselines = validateBaselines(task, work.step(validating, 1.0, Tr::tr("Scoring the baselines")));
    return evolved;
}

} // namespace rulewright
