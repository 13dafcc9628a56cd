#include "app/cli/inputs.h"
#include "core/base/output.h"
#include "core/base/plain_form.h"
#include "core/text/terms.h"

namespace rulewright::cli {
namespace {

void writeWords(Invocation& call)
{
    const QString output = call.outputPath();
    checkCsvName(output);
    const Terms& terms = call.choice(u"pool"_s, {u"thesis"_s, u"ehhr"_s}) == "ehhr"_L1 ? lemmas : thesisWords;
    Dataset dataset = loadDataset(call, 0, call.work());
    dataset.texts = spellOut(terms, plainForms(dataset.texts));
    writeFile(output, toCsv(dataset, chosenCells(call)));
    if (call.wantsJson())
        return printJson({{u"documents"_s, dataset.size()}});
    print(Tr::tr("Documents: %L1. Saved as %2.").arg(dataset.size()).arg(output));
}

} // namespace

Command wordsCommand()
{
    return {u"words"_s, Tr::tr("Write each document as the words that a pool counts."), u"DATA"_s,
            dataOptions() << outputOption(Tr::tr("The CSV file to write."), u"OUT"_s) << rawOption()
                          << QCommandLineOption(u"pool"_s, Tr::tr("Whose words."), u"thesis|ehhr"_s),
            writeWords};
}

} // namespace rulewright::cli
