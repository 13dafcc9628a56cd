#include "app/library/boundary.h"
#include "core/dataset/label_sources.h"
#include "core/features/meta_features.h"
#include "core/report/training_json.h"
#include "core/train/requests.h"

namespace rulewright::api {
namespace {

Dataset holding(rulewright::Dataset dataset)
{
    return {std::make_shared<const Dataset::Contents>(Dataset::Contents{std::move(dataset)})};
}

} // namespace

Dataset Dataset::read(const std::string& path, const std::string& textColumn, const std::string& labelColumn,
                      const LabelOptions& options, const Control& control)
{
    return guarded(control, [&](const Work& work) {
        ImportOptions import = importOptionsOf(options);
        import.columns = {textColumn.empty() ? QStringList() : QStringList{toQString(textColumn)},
                          toQString(labelColumn)};
        return holding(readDataset(toQString(path), import, work));
    });
}

Dataset Dataset::of(const Column& texts, const Column& labels, const LabelOptions& options, const Control& control)
{
    return guarded(control, [&](const Work& work) {
        const ImportOptions import = importOptionsOf(options);
        const Sheet sheet = sheetOf({&texts, &labels}, work);
        if (sheet.rowCount() == 0)
            throw Error("There are no documents.");
        return holding(makeDataset(sheet, {{0}, {1}}, work, import.labelCase, import.labelFormat));
    });
}

std::string measureFeatures(const Dataset& dataset, const std::string& set, const Control& control)
{
    return guarded(control, [&](const Work& work) {
        const QStringList ids = featuresOfSet(featureSetIds()[choiceOf("set", set, featureSetIds())]);
        const rulewright::Dataset& data = dataset.contents->dataset;
        data.requireClasses();
        const Corpus corpus(data, work.step(0.0, 0.3));
        const FeatureValues values = rulewright::measureFeatures(corpus, work.step(0.3, 1.0), ids);
        QJsonObject features;
        for (const QString& id : ids)
            features.insert(id, values[id]);
        return reportOf({{u"features"_s, features}, {u"warnings"_s, QJsonArray::fromStringList(data.warnings())}});
    });
}

std::string evaluate(const Dataset& dataset, const PoolOptions& options, const Control& control)
{
    return guarded(control, [&](const Work& work) {
        const PoolRequest request{options.pool.empty() ? QString()
                                                       : poolIds()[choiceOf("pool", options.pool, poolIds())],
                                  toQString(options.methods)};
        const Settings settings = settingsOf(options.fit);
        const rulewright::Dataset& data = dataset.contents->dataset;
        data.requireClasses();
        QStringList warnings = warningsOnScoring(data);
        const Recipes recipes = runnableAmong(request.recipes(), settings, warnings);
        const Holdout holdout =
            holdOut(data, HeldOutRows::Random, settings.seed, work.step(0.0, 0.05), request.scoringShare());
        const std::vector<RecipeResult> results = scorePool(holdout, recipes, settings, work.step(0.05, 1.0));
        warnings += holdout.warnings + warningsOn(results);
        return reportOf({{u"methods"_s, toJson(results)}, {u"warnings"_s, QJsonArray::fromStringList(warnings)}});
    });
}

} // namespace rulewright::api
