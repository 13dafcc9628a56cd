#include "app/cli/evolution_options.h"
#include "core/base/output.h"
#include "core/evolve/experiment.h"
#include "core/evolve/league_export.h"

namespace rulewright::cli {
namespace {

void compare(Invocation& call)
{
    const QString output = call.isSet(u"output"_s) ? call.outputPath() : QString();
    const QStringList names = call.values(u"with"_s);
    if (names.size() < 2)
        throw UsageError(Tr::tr("Give --with at least twice."));
    const int seeds = call.integer(u"seeds"_s, 1, mostComparedSeeds).value_or(5);
    const EvolutionTask task = chosenTask(call, true);
    std::vector<NamedSettings> rivals;
    for (const QString& name : names) {
        const bool isPreset = presetIds().contains(name);
        rivals.push_back({name,
                          isPreset ? evolutionSettingsFrom({{u"preset"_s, name}}, task.settings)
                                   : readEvolutionSettings(name, task.settings)});
    }
    const League league = compareSettings(task, rivals, seeds, call.work());
    if (!output.isEmpty())
        writeFile(output,
                  output.endsWith(".tex"_L1, Qt::CaseInsensitive) ? toLatex(league, task.measure()) : toCsv(league));
    printLeague(call, league, task.measure());
}

} // namespace

Command compareCommand()
{
    return {
        u"compare"_s, Tr::tr("Compare settings of the evolution on unseen data, over several seeds."), u"[FILE...]"_s,
        subjectOptions()
            + QList<
                QCommandLineOption>{{u"with"_s, Tr::tr("A preset's name, or a settings file. Give it for each."),
                                     u"FILE"_s},
                                    {u"seeds"_s, Tr::tr("How many seeds. The default is 5."), u"N"_s},
                                    outputOption(
                                        Tr::tr(
                                            "Also write the table here, as CSV, or as LaTeX if the name ends in .tex."),
                                        u"OUT"_s)},
        compare};
}

} // namespace rulewright::cli
