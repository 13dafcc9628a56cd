#include "core/features/meta_features.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <mutex>

namespace rulewright {
namespace {

const std::vector<FeatureGroup>& featureGroups()
{
    static const std::vector groups{
        countFeatures(), //
        componentFeatures(), //
        complexWordFeatures(), //
        lexicalFeatures(), //
        proseFeatures(), //
        hardExampleFeatures(), //
        frequentWordFeatures(), //
        signFeatures(), //
        landmarkFeatures(), //
        encoderTrialFeatures(), //
    };
    return groups;
}

} // namespace

const QStringList& featureIds()
{
    static const QStringList ids =
        featureIds(FeatureSet::Thesis) + featureIds(FeatureSet::Ehhr) + featureIds(FeatureSet::Extended);
    return ids;
}

QStringList measurableFeatureIds()
{
    return featureIds() + featureIds(FeatureSet::Encoder);
}

QStringList featureIds(FeatureSet set)
{
    QStringList ids;
    for (const FeatureGroup& group : featureGroups()) {
        if (group.set == set)
            std::ranges::transform(group.features, std::back_inserter(ids), &MetaFeature::id);
    }
    return ids;
}

MetaFeature describeFeature(const QString& id)
{
    for (const FeatureGroup& group : featureGroups()) {
        if (const auto found = std::ranges::find(group.features, id, &MetaFeature::id); found != group.features.end())
            return *found;
    }
    return {id};
}

FeatureValues measureFeatures(const Corpus& corpus, const Work& work, const QStringList& wanted)
{
    if (corpus.dataset.isMultiLabel) {
        Corpus single = corpus;
        single.dataset = corpus.dataset.withOneLabel();
        single.classSizes = single.dataset.classSizes();
        return measureFeatures(single, work, wanted);
    }
    std::vector<FeatureGroup> groups = featureGroups();
    std::erase_if(groups, [&](const FeatureGroup& group) {
        return std::ranges::none_of(group.features,
                                    [&](const MetaFeature& feature) { return wanted.contains(feature.id); });
    });

    FeatureValues values;
    std::mutex mutex;
    parallelFor(static_cast<int>(groups.size()), work.step(0.0, 1.0, Tr::tr("Measuring meta-features")),
                [&](int index) {
                    const std::vector<double> measured = groups[index].measure(corpus, work.quiet());
                    const std::scoped_lock lock(mutex);
                    for (std::size_t feature = 0; feature < measured.size(); ++feature)
                        values.insert(groups[index].features[feature].id, measured[feature]);
                });
    return values;
}

} // namespace rulewright
