#include "app/library/boundary.h"
#include "core/base/stopwatch.h"
#include "core/evolve/selector_problem.h"
#include "core/report/evolution_json.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"

namespace rulewright::api {

std::string evolve(const EvolveOptions& options, const Control& control)
{
    return guarded(control, [&](const Work& work) {
        const Stopwatch stopwatch;
        const auto table = std::make_shared<const ResultsTable>(
            options.tableCsv.empty()
                ? readTable(options.table.empty() ? shippedTablePath() : toQString(options.table), work.quiet())
                : tableFromCsv(QByteArray::fromStdString(options.tableCsv), {}));
        const QByteArray settings = options.settings.empty() ? "{}" : QByteArray::fromStdString(options.settings);
        const EvolutionTask task{table, parseEvolutionSettings(settings, {}, usualSettingsFor(*table))};
        const Checks checks{options.validate, options.baselines, options.sizes};
        const double evolving = checks.validates() ? 0.1 : 1.0;

        Evolution evolution(task, Run::Detail::Least, work.quiet());
        evolution.finish(work.step(0.0, evolving));
        QJsonObject json = toJson(task, outcomeOf(evolution, task, checks, work.step(evolving, 1.0)));
        json.insert(u"seconds"_s, stopwatch.seconds());
        return reportOf(json);
    });
}

} // namespace rulewright::api
