#include "core/dataset/samples.h"

#include "app/cli/invocation.h"
#include "core/base/output.h"

#include <QDir>
#include <QJsonArray>

namespace rulewright::cli {
namespace {

void samples(Invocation& call)
{
    const QDir folder(call.argument(0));
    makeFolder(folder.path());
    QStringList files;
    for (const Dataset& dataset : sampleDatasets(call.work())) {
        files.append(folder.filePath(dataset.name + u".csv"_s));
        writeFile(files.back(), toCsv(dataset));
    }
    if (call.wantsJson())
        return printJson({{u"files"_s, QJsonArray::fromStringList(files)}});
    print(files.join(u'\n'));
}

} // namespace

Command samplesCommand()
{
    return {u"samples"_s, Tr::tr("Write the sample datasets, made from WordNet, as CSV."), u"FOLDER"_s, {}, samples};
}

} // namespace rulewright::cli
