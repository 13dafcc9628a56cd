#include "core/evolve/experiment.h"

#include "core/evolve/evolution.h"
#include "core/evolve/validation.h"
#include "core/stats/summary.h"

namespace rulewright {
namespace {

Validation validationOf(const EvolutionTask& task, const Work& work)
{
    if (!task.instances)
        return validate(task, work);
    Evolution evolution(task, Run::Detail::Least, work);
    evolution.finish(work);
    return validate(evolution.plainRules(), *task.instances, work.quiet());
}

} // namespace

League compareSettings(const EvolutionTask& task, const std::vector<NamedSettings>& rivals, int seeds, const Work& work)
{
    const double all = static_cast<double>(rivals.size()) * seeds;
    double done = 0.0;
    QStringList names;
    std::vector<std::vector<double>> byFamily;
    QHash<QString, double> deviations;
    for (const auto& [name, settings] : rivals) {
        if (names.contains(name))
            throw Error(Tr::tr("“%1” is among the settings twice.").arg(name));
        names.append(name);
        std::vector<double>& means = byFamily.emplace_back();
        std::vector<double> bySeed;
        for (EvolutionTask seeded{task.table, settings, {}, task.instances}; std::ssize(bySeed) < seeds; ++done) {
            seeded.settings.seed = static_cast<int>(bySeed.size());
            const Validation validation = validationOf(seeded, work.step(done / all, (done + 1) / all));
            bySeed.push_back(validation.unseen.rules);
            means.resize(validation.families.size());
            for (std::size_t family = 0; family < means.size(); ++family)
                means[family] += validation.families[family].standing.rules / seeds;
        }
        deviations.insert(name, summarise(bySeed).sampleDeviation());
    }
    League league = leagueOf(names, byFamily, task.table->lowerIsBetter, task.table->suitedTest());
    for (LeagueEntry& entry : league.entries)
        entry.deviation = deviations[entry.name];
    return league;
}

} // namespace rulewright
