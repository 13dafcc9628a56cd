#include "app/cli/inputs.h"
#include "core/features/meta_features.h"

namespace rulewright::cli {
namespace {

void features(Invocation& call)
{
    const QStringList ids = chosenFeatures(call, u"thesis"_s);
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.2));
    warn(dataset.warnings());
    const Corpus corpus(dataset, call.work().step(0.2, 0.4));
    const FeatureValues values = measureFeatures(corpus, call.work().step(0.4, 1.0), ids);

    QJsonObject json;
    QList<QStringList> rows;
    for (const QString& id : ids) {
        json.insert(id, values[id]);
        rows.append({id, shownNumber(values[id]), describeFeature(id).description});
    }
    if (call.wantsJson())
        return printJson(json);
    printTable({Tr::tr("Meta-feature"), u'>' + Tr::tr("Value"), Tr::tr("Meaning")}, rows);
}

} // namespace

Command featuresCommand()
{
    return {u"features"_s, Tr::tr("Measure the meta-features of a whole file."), u"DATA"_s,
            dataOptions() << featureSetOption(), features};
}

} // namespace rulewright::cli
