#include "core/features/meta_features.h"

#include <algorithm>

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
    const std::vector<FeatureGroup>& groups = featureGroups();
    const auto groupCount = static_cast<double>(groups.size());
    FeatureValues values;
    for (int index = 0; index < std::ssize(groups); ++index) {
        const FeatureGroup& group = groups[index];
        if (std::ranges::none_of(group.features,
                                 [&](const MetaFeature& feature) { return wanted.contains(feature.id); }))
            continue;
        const std::vector<double> measured = group.measure(
            corpus, work.step(index / groupCount, (index + 1) / groupCount, Tr::tr("Measuring meta-features")));
        for (std::size_t feature = 0; feature < measured.size(); ++feature)
            values.insert(group.features[feature].id, measured[feature]);
    }
    return values;
}

} // namespace rulewright
