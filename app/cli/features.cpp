#include "app/cli/inputs.h"
#include "core/features/meta_features.h"

namespace rulewright::cli {
namespace {

void features(Invocation& call)
{
    std::ignore = call.choice(u"set"_s, {u"thesis"_s, u"all"_s}); // The thesis's features are all that there are.
    const Dataset dataset = loadDataset(call, 0, call.work().step(0.0, 0.2));
    warn(dataset.origin->warnings);
    const Corpus corpus(dataset, call.work().step(0.2, 0.4));
    const FeatureValues values = measureFeatures(corpus, call.work().step(0.4, 1.0));

    QJsonObject json;
    QList<QStringList> rows;
    for (const QString& id : featureIds()) {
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
            dataOptions() << QCommandLineOption(u"set"_s, Tr::tr("Which meta-features."), u"thesis|all"_s), features};
}

} // namespace rulewright::cli
