#pragma once

#include "core/text/corpus.h"

#include <QHash>

namespace rulewright {

struct MetaFeature {
    QString id;
    QString description; ///< A phrase in lower case, such as "number of documents".
    QString definition; ///< A sentence with what the phrase leaves out, if anything.
};

enum class FeatureSet {
    Thesis,
    Ehhr,
    Extended,
    Encoder, ///< They take a second and need the fast encoder, so they are measured only on request.
};

/// Meta-features that one computation yields.
struct FeatureGroup {
    std::vector<MetaFeature> features;
    std::function<std::vector<double>(const Corpus& corpus, const Work& work)> measure;
    FeatureSet set = FeatureSet::Thesis;
};

// Each of these is defined in the file of its name, and listed in meta_features.cpp.
[[nodiscard]] FeatureGroup countFeatures();
[[nodiscard]] FeatureGroup componentFeatures();
[[nodiscard]] FeatureGroup complexWordFeatures();
[[nodiscard]] FeatureGroup lexicalFeatures();
[[nodiscard]] FeatureGroup proseFeatures();
[[nodiscard]] FeatureGroup hardExampleFeatures();
[[nodiscard]] FeatureGroup frequentWordFeatures();
[[nodiscard]] FeatureGroup signFeatures();
[[nodiscard]] FeatureGroup landmarkFeatures();
[[nodiscard]] FeatureGroup encoderTrialFeatures();

using FeatureValues = QHash<QString, double>;

/// The thesis's in its order, then the other sets but that of the encoder.
[[nodiscard]] const QStringList& featureIds();
/// With that one too.
[[nodiscard]] QStringList measurableFeatureIds();
[[nodiscard]] QStringList featureIds(FeatureSet set);

/// A feature from elsewhere has only its id.
[[nodiscard]] MetaFeature describeFeature(const QString& id);

/// Measures the wanted features, and those that come free with them. An undefined value is unknown.
[[nodiscard]] FeatureValues measureFeatures(const Corpus& corpus, const Work& work = {},
                                            const QStringList& wanted = featureIds());

} // namespace rulewright
