#include "core/dataset/append.h"

#include "app/cli/inputs.h"
#include "core/base/output.h"
#include "core/dataset/label_sources.h"

namespace rulewright::cli {
namespace {

void runAppend(Invocation& call)
{
    const QString output = call.outputPath();
    checkCsvName(output);
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.4));
    const Dataset newer = loadDataset(call, 1, call.work().step(0.4, 0.6), {}, dataset.labelNames(),
                                      dataset.isMultiLabel ? std::optional(true) : std::nullopt);
    warn(dataset.warnings() + newer.warnings());
    if (newer.modelLabelCount() > 0)
        warn({modelLabelsNote(newer.modelLabelCount())});
    const Appended result = append(dataset, newer, call.work().step(0.6, 1.0));
    writeFile(output, toCsv(result.dataset, chosenCells(call)));
    if (call.wantsJson())
        return printJson(
            {{u"documents"_s, result.dataset.size()}, {u"added"_s, result.added}, {u"corrected"_s, result.corrected}});
    print(Tr::tr("%1 Saved as %2.").arg(result.summary(), output));
}

} // namespace

Command appendCommand()
{
    return {u"append"_s, Tr::tr("Add a newer file's documents and corrected labels, without repeating rows."),
            u"DATA NEWER"_s,
            dataOptions() << outputOption(Tr::tr("The CSV file of texts and labels to write."), u"OUT"_s)
                          << rawOption(),
            runAppend};
}

} // namespace rulewright::cli
