#include "app/cli/inputs.h"
#include "core/advise/overview.h"

#include <QJsonArray>
#include <QLocale>

namespace rulewright::cli {
namespace {

void inspect(Invocation& call)
{
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.5));
    const Overview overview = notesOn(dataset, call.work().step(0.5, 1.0));
    const QMap<QString, int> counts = dataset.labelCounts();
    const int unlabelled = dataset.unlabelled->texts.size();
    warn(overview.sentences());

    QJsonObject classes;
    QList<QStringList> rows;
    for (const auto [label, count] : counts.asKeyValueRange()) {
        classes.insert(label, count);
        rows.append({label, QLocale().toString(count), Tr::tr("%L1%").arg(100.0 * count / dataset.size(), 0, 'f', 1)});
    }
    if (call.wantsJson()) {
        return printJson({{u"documents"_s, dataset.size()},
                          {u"classes"_s, classes},
                          {u"skipped"_s, static_cast<int>(dataset.origin->skipped.size()) + unlabelled},
                          {u"unlabelled"_s, unlabelled},
                          {u"multi_label"_s, dataset.isMultiLabel},
                          {u"duplicates"_s, overview.duplicates},
                          {u"text"_s, QJsonArray::fromStringList(dataset.origin->columns.text)},
                          {u"label"_s, dataset.origin->columns.labelNames().join(u", "_s)},
                          {u"warnings"_s, QJsonArray::fromStringList(overview.sentences())}});
    }
    print(Tr::tr("%L1 documents in %L2 classes\n").arg(dataset.size()).arg(counts.size()));
    printTable({Tr::tr("Class"), u'>' + Tr::tr("Documents"), u'>' + Tr::tr("Share")}, rows);
}

} // namespace

Command inspectCommand()
{
    return {u"inspect"_s, Tr::tr("Count a file's documents and classes, and note what needs care."), u"DATA"_s,
            dataOptions(), inspect};
}

} // namespace rulewright::cli
