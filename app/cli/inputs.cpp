#include "app/cli/inputs.h"

#include "core/advise/recommendation.h"
#include "core/base/spelling.h"
#include "core/table/table_file.h"

namespace rulewright::cli {
namespace {

char delimiterOf(const QString& text)
{
    if (text == "tab"_L1 || text == "\\t"_L1)
        return '\t';
    if (text == "none"_L1)
        return Dialect::none;
    if (text.toUtf8().size() != 1 || u"\"\r\n"_s.contains(text))
        throw UsageError(
            Tr::tr("--delimiter takes one ASCII character, “tab” or “none”, not “%1”.").arg(excerpt(text)));
    return text.front().toLatin1();
}

} // namespace

QList<QCommandLineOption> textOptions()
{
    return {
        {u"text"_s, Tr::tr("The column with the text: a name, or a number from 1. Repeat it to join columns."),
         u"COLUMN"_s},
        {u"delimiter"_s, Tr::tr("What separates the columns: a character, “tab” or “none”."), u"CHAR"_s},
        {u"header"_s, Tr::tr("Whether the first row names the columns."), u"yes|no"_s},
    };
}

QList<QCommandLineOption> dataOptions()
{
    return textOptions() << QCommandLineOption(u"label"_s, Tr::tr("The column with the labels."), u"COLUMN"_s);
}

ImportOptions importOptions(const Invocation& call)
{
    ImportOptions options{.columns = {call.values(u"text"_s), call.value(u"label"_s)}};
    if (call.isSet(u"delimiter"_s))
        options.sheet.delimiter = delimiterOf(call.value(u"delimiter"_s));
    if (call.isSet(u"header"_s))
        options.sheet.hasHeader = call.choice(u"header"_s, {u"yes"_s, u"no"_s}) == "yes"_L1;
    return options;
}

Dataset loadDataset(const Invocation& call, const Work& work)
{
    Dataset dataset = readDataset(call.argument(0), importOptions(call), work);
    dataset.requireClasses();
    const ColumnRequest& columns = dataset.origin->columns;
    const bool obvious = columns.text == QStringList{u"text"_s} && columns.label == "label"_L1;
    if (!obvious && !(call.isSet(u"text"_s) && call.isSet(u"label"_s))) {
        note(Tr::tr("Reading text from the column “%1” and labels from “%2”. Change them with --text and --label.")
                 .arg(excerpt(columns.text.join(u", "_s)), excerpt(columns.label)));
    }
    return dataset;
}

QList<QCommandLineOption> holdoutOptions()
{
    return dataOptions() << seedOption()
                         << QCommandLineOption(u"test"_s, Tr::tr("Fit on all of DATA, and score on this file."),
                                               u"FILE"_s);
}

Holdout loadHoldout(const Invocation& call, const Dataset& dataset, const Work& work)
{
    warn(dataset.origin->warnings);
    if (!call.isSet(u"test"_s))
        return holdOut(dataset, call.settings().seed, work);

    Dataset test = readDataset(call.value(u"test"_s), {importOptions(call).sheet, dataset.origin->columns}, work);
    for (const QString& warning : test.origin->warnings)
        warn({Error(test.origin->path, warning).message()});
    Holdout holdout = holdOut(dataset, std::move(test), work);
    warn(holdout.warnings);
    return holdout;
}

QList<QCommandLineOption> poolOptions()
{
    return {
        {u"pool"_s, Tr::tr("The methods to choose from."), u"thesis|all"_s},
        {u"methods"_s, Tr::tr("Only the methods whose whole id matches, such as “mnb|svm-1-.*”."), u"REGEX"_s},
        memoryBudgetOption(),
    };
}

Methods chosenMethods(const Invocation& call)
{
    std::ignore = call.choice(u"pool"_s, {u"thesis"_s, u"all"_s}); // The thesis's methods are all that there are.
    try {
        return matchMethods(call.value(u"methods"_s, u".*"_s));
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

QCommandLineOption rulesOption()
{
    return {u"rules"_s, Tr::tr("The rules that pick the method. The default is the thesis's."), u"FILE"_s};
}

RuleSet loadTrainableRules(const Invocation& call)
{
    return readRules(call.value(u"rules"_s, thesisRulesPath()), trainableNames());
}

QCommandLineOption tableOption()
{
    return {u"table"_s, Tr::tr("A results table, or an ASlib folder. The default is the shipped one."), u"TABLE"_s};
}

ResultsTable loadTable(const Invocation& call)
{
    return readTable(call.value(u"table"_s, shippedTablePath()), call.work().quiet());
}

} // namespace rulewright::cli
