#include "core/teach/built_in_tables.h"

#include "core/features/meta_features.h"
#include "core/pool/pool.h"
#include "core/table/table_file.h"

namespace rulewright {

QStringList builtInTableIds()
{
    return {u"sorting"_s, u"thesis"_s, u"shipped"_s, u"recipes"_s};
}

ResultsTable thesisPartOf(const ResultsTable& shipped)
{
    const QStringList kept = featureIds(FeatureSet::Thesis) + idsOf(recipesOf(Pool::Thesis));
    return atMainSize(shipped).without([&](const QString& id) { return !kept.contains(id); });
}

} // namespace rulewright
