#include "app/cli/inputs.h"
#include "core/audit/groups.h"
#include "core/audit/sample_file.h"
#include "core/base/output.h"
#include "core/base/spelling.h"
#include "core/formats/table_writer.h"
#include "core/report/training_json.h"

#include <QJsonArray>
#include <QLocale>

namespace rulewright::cli {
namespace {

QJsonObject sharesAsJson(const GroupShares& group)
{
    QJsonObject shares;
    for (const auto& [name, share, counted] : group.shares) {
        shares.insert(
            name,
            QJsonObject{{u"share"_s, share.value}, {u"interval"_s, asJson(share.interval)}, {u"counted"_s, counted}});
    }
    return {{u"documents"_s, group.rows}, {u"checked"_s, group.checked}, {u"shares"_s, shares}};
}

void printShares(const GroupShares& group)
{
    QList<QStringList> rows;
    for (const auto& [name, share, counted] : group.shares) {
        rows.append({name, shownShare(share.value), shownShare(share.interval.low), shownShare(share.interval.high),
                     shownShare(counted)});
    }
    printTable({Tr::tr("Class"), u'>' + Tr::tr("Share"), u'>' + Tr::tr("At least"), u'>' + Tr::tr("At most"),
                u'>' + Tr::tr("As labelled")},
               rows);
}

void draw(const Invocation& call, const Model& model, const FileToAudit& file, int count, const QString& output)
{
    const QList<QStringList> table = drawSample(model, file, count, call.settings().seed);
    writeFile(output,
              writeTable(tableFormatOf(output), static_cast<int>(table.size()), [&](int row) { return table[row]; }));
    if (call.wantsJson())
        return printJson({{u"documents"_s, file.sheet->rowCount()}, {u"drawn"_s, table.size() - 1}});
    print(Tr::tr("Rows drawn: %L1. Saved as %2. Fill in its last column from the top, and leave none out.")
              .arg(table.size() - 1)
              .arg(output));
}

void report(const Invocation& call, const CheckedFile& checked, double precision)
{
    const Audit audit = auditOf(checked.file);
    const int more = checksNeeded(checked.file, precision);
    warn(checked.warnings);
    if (call.wantsJson()) {
        QJsonObject json = sharesAsJson(audit.whole);
        QJsonObject groups;
        for (const GroupShares& group : audit.groups)
            groups.insert(group.name, sharesAsJson(group));
        json.insert(u"accuracy"_s, audit.accuracy.value);
        json.insert(u"accuracy_interval"_s, asJson(audit.accuracy.interval));
        json.insert(u"more_checks"_s, more);
        json.insert(u"groups"_s, groups);
        json.insert(u"warnings"_s, QJsonArray::fromStringList(checked.warnings));
        return printJson(json);
    }
    print(audit.describeAccuracy() + u'\n');
    printShares(audit.whole);
    print(u'\n' + describeChecksNeeded(more, precision));
    for (const GroupShares& group : audit.groups) {
        print(Tr::tr("\n%1 (rows: %2, checked: %3)")
                  .arg(excerpt(group.name), QLocale().toString(group.rows), QLocale().toString(group.checked)));
        printShares(group);
    }
}

void runAudit(Invocation& call)
{
    const std::optional<int> count = call.integer(u"draw"_s, 1, 10'000'000);
    if (count.has_value() == call.isSet(u"checked"_s))
        throw UsageError(Tr::tr("Give --draw to write a sample, or --checked to read one."));
    if (!count && call.isSet(u"output"_s))
        throw UsageError(Tr::tr("-o goes with --draw."));
    const QString output = count ? call.outputPath() : QString();
    const double precision = call.number(u"precision"_s, 0.0001, 0.5).value_or(usualPrecision);
    const ImportOptions options = importOptions(call);
    const Model model = loadModel(call, call.work().step(0.0, 0.1));
    const FileToAudit file = FileToAudit::read(model, call.argument(1), options, call.work().step(0.1, 0.2));
    if (count)
        return draw(call, model, file, *count, output);

    const QString column = call.value(u"by"_s);
    const Documents grouping = Documents::of(*file.sheet, {}, call.values(u"by"_s));
    CheckedFile checked = checkAgainst(model, file, call.value(u"checked"_s), options, call.work().step(0.2, 1.0));
    if (call.isSet(u"by"_s))
        groupRows(checked.file, grouping.cells[column], column);
    report(call, checked, precision);
}

} // namespace

Command auditCommand()
{
    const QList<QCommandLineOption> own{
        {u"draw"_s, Tr::tr("Write this many random rows for checking, without the model's answers."), u"N"_s},
        outputOption(Tr::tr("The CSV or .xlsx file that --draw writes."), u"SAMPLE"_s),
        {u"checked"_s, Tr::tr("A simple random sample of the rows, with their true labels."), u"FILE"_s},
        {u"label"_s, Tr::tr("The sample's column with the labels."), u"COLUMN"_s},
        {u"by"_s, Tr::tr("Also give the shares for each value of a column, or for each month if it holds dates."),
         u"COLUMN"_s},
        {u"precision"_s, Tr::tr("Say how many more checks give every share within ± this. The default is 0.02."),
         u"X"_s},
        multiLabelOption(),
        seedOption(),
        modelEncoderOption(),
    };
    return {u"audit"_s, Tr::tr("From a checked sample, give a model's accuracy on a file and each class's true share."),
            u"MODEL FILE"_s, own + textOptions(), runAudit};
}

} // namespace rulewright::cli
