#include "core/table/join.h"

#include "app/cli/inputs.h"
#include "core/base/output.h"
#include "core/table/table_csv.h"
#include "core/table/table_file.h"

namespace rulewright::cli {
namespace {

void join(Invocation& call)
{
    const QString output = call.outputPath();
    const auto lock = isStream(output) ? nullptr : lockTable(output);
    const JoinedTable joined = joinColumns(loadTable(call), call.argument(0), call.work());
    warn(joined.warnings);
    writeFile(output, toCsv(joined.table));
    const ResultsTable& table = joined.table;
    if (call.wantsJson())
        return printJson({{u"rows"_s, table.rowCount()},
                          {u"features"_s, table.features.size()},
                          {u"methods"_s, table.methods.size()}});
    print(Tr::tr("Meta-features: %L1. Methods: %L2. Saved as %3.")
              .arg(table.features.size())
              .arg(table.methods.size())
              .arg(output));
}

} // namespace

Command joinCommand()
{
    return {u"join"_s,
            Tr::tr("Add your own feature and score columns to a results table."),
            u"COLUMNS"_s,
            {tableOption(), outputOption(Tr::tr("The joined table to write."), u"TABLE"_s)},
            join};
}

} // namespace rulewright::cli
