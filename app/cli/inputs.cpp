#include "app/cli/inputs.h"

#include "core/base/decoding.h"
#include "core/base/spelling.h"
#include "core/dataset/label_sources.h"
#include "core/dataset/labels.h"
#include "core/features/meta_features.h"
#include "core/formats/import.h"
#include "core/model/model_file.h"
#include "core/rules/rule_text.h"
#include "core/table/table_file.h"
#include "core/train/requests.h"

namespace rulewright::cli {
namespace {

char delimiterOf(const QString& text)
{
    if (text == "tab"_L1 || text == R"(\t)"_L1)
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
        {u"quote"_s, Tr::tr("What encloses fields in delimited text."), u"double|single|none"_s},
        {u"sheet"_s, Tr::tr("The sheet of a workbook: a name, or a number from 1."), u"SHEET"_s},
        {u"format"_s, Tr::tr("One of %1. The default is told by the content.").arg(formatIds().join(u", "_s)),
         u"FORMAT"_s},
        {u"encoding"_s, Tr::tr("Such as utf-8 or windows-1252. The default is told by the content."), u"NAME"_s},
        {u"header"_s, Tr::tr("Whether the first row names the columns."), u"yes|no"_s},
    };
}

QCommandLineOption multiLabelOption()
{
    return {u"multi-label"_s, Tr::tr("What stands between several labels in a cell."), u"SEPARATOR|no"_s};
}

QList<QCommandLineOption> dataOptions()
{
    return textOptions()
        + QList<QCommandLineOption>{
            {u"label"_s, Tr::tr("The column with the labels. Repeat it for columns of 0 and 1."), u"COLUMN"_s},
            {u"keep-case"_s, Tr::tr("Labels that differ only in letter case are different classes.")},
            multiLabelOption(),
            {u"labels"_s, Tr::tr("A label on each line, for DATA with a document on each line."), u"FILE"_s},
            {u"rename-class"_s, Tr::tr("Classes that get the same name merge. It can be repeated."), u"OLD=NEW"_s},
            {u"drop-class"_s, Tr::tr("Leave out a class's documents. It can be repeated."), u"CLASS"_s},
        };
}

ImportOptions importOptions(const Invocation& call)
{
    ImportOptions options{.columns = {call.values(u"text"_s)},
                          .labelCase = call.isSet(u"keep-case"_s) ? Qt::CaseSensitive : Qt::CaseInsensitive};
    if (const QStringList labels = call.values(u"label"_s); labels.size() > 1)
        options.columns.indicators = labels;
    else
        options.columns.label = labels.value(0);
    options.labelFormat = labelFormatNamed(call.value(u"multi-label"_s));
    if (call.isSet(u"classes"_s))
        options.classes = ClassList::read(call.value(u"classes"_s));
    options.sheet.encoding = call.value(u"encoding"_s);
    if (call.isSet(u"encoding"_s) && !isEncoding(options.sheet.encoding))
        throw UsageError(Tr::tr("--encoding takes a name such as utf-8, windows-1252 or shift_jis, not “%1”.")
                             .arg(excerpt(options.sheet.encoding)));
    if (call.isSet(u"delimiter"_s))
        options.sheet.delimiter = delimiterOf(call.value(u"delimiter"_s));
    if (call.isSet(u"header"_s))
        options.sheet.hasHeader = call.choice(u"header"_s, {u"yes"_s, u"no"_s}) == "yes"_L1;
    if (call.isSet(u"quote"_s)) {
        const QStringList names{u"double"_s, u"single"_s, u"none"_s};
        options.sheet.quote = std::array{'"', '\'', Dialect::noQuote}[names.indexOf(call.choice(u"quote"_s, names))];
    }
    if (call.isSet(u"format"_s))
        options.sheet.format = call.chosen<Format>(u"format"_s, formatIds());
    options.sheet.worksheet = call.value(u"sheet"_s);
    options.sheet.labelsPath = call.value(u"labels"_s);
    for (const QString& renaming : call.values(u"rename-class"_s)) {
        if (renaming.section(u'=', -1).isEmpty() || !renaming.contains(u'='))
            throw UsageError(Tr::tr("--rename-class takes OLD=NEW, not “%1”.").arg(excerpt(renaming)));
        options.renamings.append({renaming.section(u'=', 0, -2), renaming.section(u'=', -1)});
    }
    for (const QString& dropped : call.values(u"drop-class"_s))
        options.renamings.append({dropped, {}});
    return options;
}

QCommandLineOption rawOption()
{
    return {u"raw"_s, Tr::tr("Write CSV cells exactly, even those that a spreadsheet would run.")};
}

CsvWriter::Cells chosenCells(const Invocation& call)
{
    return call.isSet(u"raw"_s) ? CsvWriter::Cells::Exact : CsvWriter::Cells::Guarded;
}

Dataset loadDataset(const Invocation& call, int argument, const Work& work, const QStringList& text,
                    const QStringList& known, std::optional<bool> isMultiLabel)
{
    ImportOptions options = importOptions(call);
    if (!call.isSet(u"multi-label"_s))
        options.labelFormat.isMultiLabel = isMultiLabel;
    if (letterCaseOf(known) == Qt::CaseSensitive)
        options.labelCase = Qt::CaseSensitive;
    if (options.columns.text.isEmpty())
        options.columns.text = text;
    if (argument > 0)
        options.sheet.labelsPath.clear();
    Dataset dataset = readDataset(call.argument(argument), options, work);
    for (const QString& column : call.values(u"input"_s))
        dataset.scheme.inputColumns.append(dataset.origin->table.columns()[dataset.origin->table.findColumn(column)]);
    dataset.scheme.inputColumns.removeDuplicates();
    if (call.isSet(u"text-rules"_s))
        dataset.scheme.textRules = toText(readRules(call.value(u"text-rules"_s), textRuleNames(dataset)));
    if (dataset.size() == 0) {
        note(Tr::tr("Reading text from the column “%1”. No column holds labels of these classes.")
                 .arg(excerpt(dataset.origin->columns.text.join(u", "_s))));
        return dataset;
    }
    if (argument == 0)
        dataset.requireClasses();
    const ColumnRequest& columns = dataset.origin->columns;
    const bool obvious = columns.text == QStringList{u"text"_s} && columns.label == "label"_L1;
    if (!obvious && !(call.isSet(u"text"_s) && call.isSet(u"label"_s))) {
        note(Tr::tr("Reading text from the column “%1” and labels from “%2”. Change them with --text and --label.")
                 .arg(excerpt(columns.text.join(u", "_s)), excerpt(columns.labelNames().join(u", "_s))));
    }
    return dataset;
}

QCommandLineOption modelEncoderOption()
{
    return {u"encoder"_s, Tr::tr("The name or folder of the model's encoder, if it has moved."), u"NAME"_s};
}

Model loadModel(const Invocation& call, const Work& work)
{
    Model model = rulewright::loadModel(call.argument(0), work);
    for (const QString& name : call.values(u"encoder"_s))
        model.useEncoder(name);
    return model;
}

QList<QCommandLineOption> holdoutOptions()
{
    return dataOptions() << seedOption()
                         << QCommandLineOption(u"hold-out"_s,
                                               Tr::tr("Which rows to score on. In most files the last are the newest."),
                                               u"random|last|first"_s)
                         << QCommandLineOption(u"test-labels"_s, Tr::tr("As --labels, for the test file."), u"FILE"_s)
                         << QCommandLineOption(u"test"_s, Tr::tr("Fit on all of DATA, and score on this file."),
                                               u"FILE"_s);
}

std::optional<HeldOutRows> chosenRows(const Invocation& call)
{
    if (!call.isSet(u"hold-out"_s))
        return std::nullopt;
    if (call.isSet(u"test"_s))
        throw UsageError(Tr::tr("Give --test or --hold-out, not both."));
    return call.chosen<HeldOutRows>(u"hold-out"_s, {u"random"_s, u"last"_s, u"first"_s});
}

std::optional<Dataset> loadTest(const Invocation& call, const Dataset& dataset, const Work& work)
{
    if (!call.isSet(u"test"_s))
        return std::nullopt;
    ImportOptions options = importOptions(call);
    options.columns = dataset.origin->columns;
    options.classes = {};
    options.labelFormat.isMultiLabel = dataset.isMultiLabel;
    options.sheet.labelsPath = call.value(u"test-labels"_s);
    options.sheet.expectedLabels = dataset.labelNames();
    Dataset test = [&] {
        try {
            return readDataset(call.value(u"test"_s), options, work);
        } catch (const UnclearColumn&) {
            if (call.isSet(u"label"_s)
                || !hasCorrections(readSheet(call.value(u"test"_s), options.sheet, work.quiet())))
                throw;
            options.columns = {options.columns.text, predictedColumn};
            return readDataset(call.value(u"test"_s), options, work);
        }
    }();
    for (const QString& warning : test.warnings())
        warn({Error(test.origin->path, warning).message()});
    return test;
}

Holdout loadHoldout(const Invocation& call, const Dataset& dataset, const Work& work)
{
    warn(warningsOnScoring(dataset));
    const HeldOutRows rows = chosenRows(call).value_or(HeldOutRows::Random);
    std::optional<Dataset> test = loadTest(call, dataset, work);
    Holdout holdout = test ? holdOut(dataset, std::move(*test), work)
                           : holdOut(dataset, rows, call.settings().seed, work, scoringShare(call));
    warn(holdout.warnings);
    return holdout;
}

double scoringShare(const Invocation& call)
{
    return PoolRequest{call.value(u"pool"_s).toLower()}.scoringShare();
}

QList<QCommandLineOption> fittingOptions()
{
    return {
        {u"grid"_s, Tr::tr("“full” chooses the settings of EHHR's methods on a validation part."), u"quick|full"_s},
        memoryBudgetOption(),
    };
}

QList<QCommandLineOption> poolOptions()
{
    return QList<QCommandLineOption>{
               {u"pool"_s, Tr::tr("The methods to score. The default is the thesis's."), u"thesis|ehhr|extended|all"_s},
               {u"methods"_s, Tr::tr("Only the methods whose whole id matches, such as “mnb|svm-1-.*”."), u"REGEX"_s},
               {u"time-limit"_s, Tr::tr("A method that takes longer on one split times out, and the others go on."),
                u"SECONDS"_s},
               recipesOption(),
               encoderOption(),
           }
    + fittingOptions();
}

QCommandLineOption recipesOption()
{
    return {u"recipes"_s, Tr::tr("A rule file whose own recipes can be named like any method."), u"FILE"_s};
}

Recipes ownRecipes(const Invocation& call)
{
    return call.isSet(u"recipes"_s) ? readRecipes(call.value(u"recipes"_s)) : Recipes();
}

Recipes chosenRecipes(const Invocation& call)
{
    const PoolRequest request{call.isSet(u"pool"_s) ? call.choice(u"pool"_s, poolIds()) : QString(),
                              call.value(u"methods"_s), ownRecipes(call)};
    Recipes wanted;
    try {
        wanted = request.recipes();
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
    QStringList notes;
    Recipes runnable = runnableAmong(wanted, call.settings(), notes);
    std::ranges::for_each(notes, note);
    return runnable;
}

QCommandLineOption featureSetOption()
{
    return {u"set"_s, Tr::tr("Which meta-features. “all” is the first three."), u"thesis|ehhr|extended|encoder|all"_s};
}

QStringList chosenFeatures(const Invocation& call, const QString& fallback)
{
    return featuresOfSet(call.isSet(u"set"_s) ? call.choice(u"set"_s, featureSetIds()) : fallback);
}

QCommandLineOption tableOption()
{
    return {u"table"_s, Tr::tr("A results table, or an ASlib folder. The default is the shipped one."), u"TABLE"_s};
}

QCommandLineOption featureCostsOption()
{
    return {u"feature-costs"_s,
            Tr::tr("Whether features take time in a scenario of running times. If not, all of them may be used."),
            u"on|off"_s};
}

ResultsTable loadTable(const Invocation& call)
{
    const bool charges = call.choice(u"feature-costs"_s, {u"on"_s, u"off"_s}) == "on"_L1;
    ResultsTable table = readTable(call.value(u"table"_s, shippedTablePath()), call.work().quiet());
    if (call.isSet(u"feature-costs"_s))
        table.scenario.chargesFeatures = charges;
    return table;
}

} // namespace rulewright::cli
